<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.hunch</groupId>
    <artifactId>hunch</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>hunch-benchmarks</artifactId>
  <name>Hunch benchmarks</name>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>
</project>
