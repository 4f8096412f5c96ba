/** Hunch's engine. What is exported here is promised to every later release. */
module dev.hunch {
    requires transitive org.jspecify;
    requires com.carrotsearch.hppc;
    requires org.antlr.antlr4.runtime;
    requires org.apache.commons.text;

    exports dev.hunch;
    exports dev.hunch.common;
}
