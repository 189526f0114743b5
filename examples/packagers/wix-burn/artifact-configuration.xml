<?xml version="1.0" encoding="utf-8"?>
<artifact-configuration xmlns="http://signpath.io/artifact-configuration/v1">
  <zip-file>
    <msi-file path="*.msi" min-matches="0">
      <pe-file-set>
        <include path="**/*.exe" max-matches="unbounded" />
        <include path="**/*.dll" min-matches="0" max-matches="unbounded" />
        <include path="**/*.node" min-matches="0" max-matches="unbounded" />
        <for-each>
          <authenticode-sign />
        </for-each>
      </pe-file-set>
      <authenticode-sign />
    </msi-file>
    <pe-file path="*.exe" min-matches="0">
      <authenticode-sign />
    </pe-file>
  </zip-file>
</artifact-configuration>
