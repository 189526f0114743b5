<?xml version="1.0" encoding="utf-8"?>
<artifact-configuration xmlns="http://signpath.io/artifact-configuration/v1">
  <zip-file>
    <file-set>
      <include path="**/*.jar" max-matches="unbounded" />
      <include path="**/*.pom" max-matches="unbounded" />
      <for-each>
        <create-gpg-signature output-file-name="${file.name}.asc" />
      </for-each>
    </file-set>
  </zip-file>
</artifact-configuration>
