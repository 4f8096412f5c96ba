/** Hunch's report. What is exported here is promised to every later release. */
module dev.hunch.report {
    requires transitive dev.hunch;
    requires org.jsoup;
    requires tools.jackson.jr.ob;

    exports dev.hunch.report;
}
