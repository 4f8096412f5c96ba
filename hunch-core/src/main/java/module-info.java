/** Hunch's engine. What is exported here is promised to every later release. */
module dev.hunch {
    requires transitive org.jspecify;
    requires com.carrotsearch.hppc;
    requires de.siegmar.fastcsv;
    requires java.sql;
    requires java.xml;
    requires org.antlr.antlr4.runtime;
    requires org.apache.commons.statistics.distribution;
    requires org.apache.commons.text;
    requires org.ow2.sat4j.core;

    exports dev.hunch;
    exports dev.hunch.common;
    exports dev.hunch.alchemy to
            dev.hunch.cli;
    exports dev.hunch.run to
            dev.hunch.cli,
            dev.hunch.spark;
}
