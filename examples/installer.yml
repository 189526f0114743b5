# Signs the programs, builds the installer from the signed ones, and signs the installer.
name: Installer

on:
  push:
    tags: ['v*']

permissions:
  actions: read
  contents: read

jobs:
  installer:
    runs-on: windows-latest
    environment: signing
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: dotnet publish --output dist

      - name: Sign what goes into the installer
        uses: your-org/signstep@v3
        with:
          api-token: ${{ secrets.SIGNPATH_API_TOKEN }}
          organization-id: ${{ vars.SIGNPATH_ORGANIZATION_ID }}
          project-slug: widget
          signing-policy-slug: release-signing
          artifact-configuration-slug: programs
          # Only your own files. Other projects' libraries go into the installer as they are.
          files: dist/Widget*.{exe,dll}
          upload-signed-artifact: false

      - run: iscc installer.iss /Oinstaller /FSetup

      - name: Sign the installer
        uses: your-org/signstep@v3
        with:
          api-token: ${{ secrets.SIGNPATH_API_TOKEN }}
          organization-id: ${{ vars.SIGNPATH_ORGANIZATION_ID }}
          project-slug: widget
          signing-policy-slug: release-signing
          artifact-configuration-slug: installer
          files: installer/Setup.exe
          signed-artifact-name: installer
