# Three approvals: the unpacked app, the uninstaller and the installer.
name: electron-builder

on:
  push:
    tags: ['v*']

permissions:
  actions: read
  contents: read

jobs:
  release:
    runs-on: windows-latest
    environment: signing
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: npm ci
      - uses: your-org/signstep@v3
        with:
          mode: setup
          archive: true
          api-token: ${{ secrets.SIGNPATH_API_TOKEN }}
          organization-id: ${{ vars.SIGNPATH_ORGANIZATION_ID }}
          project-slug: widget
          signing-policy-slug: release-signing
          # Other projects' files: a helper of the installer, and Electron's and NSIS's libraries.
          allow: |
            unsigned: **/elevate.exe
            unsigned: **/*.dll
      # The setup step has put the path of the hooks into SIGNSTEP_ELECTRON_BUILDER.
      # publisherName is the certificate's name. Without it, updates are not checked for a signer.
      # Version 27 has win.sign for win.signtoolOptions, and needs --config.win.sign.type=signtool.
      - shell: bash
        run: >
          npx electron-builder --win nsis --publish never
          --config.win.signtoolOptions.sign="$SIGNSTEP_ELECTRON_BUILDER"
          --config.win.signtoolOptions.publisherName="SignPath Foundation"
          --config.afterSign="$SIGNSTEP_ELECTRON_BUILDER"
      - uses: actions/upload-artifact@v7
        with:
          name: installer
          path: |
            dist/*.exe
            dist/*.blockmap
            dist/latest.yml
