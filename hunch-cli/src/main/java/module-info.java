/** The command line. It is a client of the API like any other, and exports only to the Spark module. */
module dev.hunch.cli {
    requires dev.hunch;
    requires dev.hunch.report;
    requires de.siegmar.fastcsv;
    requires info.picocli;
    requires java.net.http;
    requires java.sql;
    requires me.tongfei.progressbar;
    requires tools.jackson.jr.ob;

    exports dev.hunch.cli to
            dev.hunch.spark;

    opens dev.hunch.cli to
            info.picocli;
}
