# Checks every pull request against the repository's artifact configuration, which needs no token.
# Then signs it with the test certificate, and keeps one comment with a link to the signed files.
# Those from forks get no secrets, and go on unsigned.
name: Pull request

on: pull_request

permissions:
  actions: read
  contents: read
  pull-requests: write

jobs:
  build:
    runs-on: windows-latest
    environment: test-signing
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: dotnet publish --output dist
      - uses: your-org/signstep@v3
        with:
          mode: check
          artifact-configuration-file: .signpath/artifact-configuration.xml
          files: dist/*.exe
      - id: sign
        uses: your-org/signstep@v3
        with:
          api-token: ${{ secrets.SIGNPATH_API_TOKEN }}
          organization-id: ${{ vars.SIGNPATH_ORGANIZATION_ID }}
          project-slug: widget
          signing-policy-slug: test-signing
          artifact-configuration-file: .signpath/artifact-configuration.xml
          files: dist/*.exe
          if-no-token: skip
          retention-days: 7
          comment-on-pull-request: true
      - if: steps.sign.outputs.signed != 'true'
        uses: actions/upload-artifact@v7
        with:
          name: unsigned
          path: dist
