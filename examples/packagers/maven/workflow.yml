# One approval. The policy needs a GPG key. Each file gets an .asc beside it and stays as it is, so
# Maven's checksums stay true. artifact-configuration.xml goes into .signpath/.
name: Maven

on:
  push:
    tags: ['v*']

permissions:
  actions: read
  contents: read

jobs:
  release:
    runs-on: ubuntu-latest
    environment: signing
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: mvn --batch-mode deploy -DaltDeploymentRepository=staging::file:staging
      - uses: your-org/signstep@v3
        with:
          api-token: ${{ secrets.SIGNPATH_API_TOKEN }}
          organization-id: ${{ vars.SIGNPATH_ORGANIZATION_ID }}
          project-slug: widget
          signing-policy-slug: release-signing
          artifact-configuration-file: .signpath/artifact-configuration.xml
          files: staging/**/*.{jar,pom}
          root: staging
          upload-signed-artifact: false
      - uses: actions/upload-artifact@v7
        with:
          name: repository
          path: staging
