# Four approvals: the unpacked app, elevate.exe, the uninstaller and the installer.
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
    steps:
      - uses: actions/checkout@v5
      - run: npm ci
      - uses: your-org/signstep@v1
        with:
          mode: setup
          archive: true
          already-signed: skip
          api-token: ${{ secrets.SIGNPATH_API_TOKEN }}
          organization-id: ${{ vars.SIGNPATH_ORGANIZATION_ID }}
          project-slug: widget
          signing-policy-slug: release-signing
      # The setup step has put the path of the hooks into SIGNSTEP_ELECTRON_BUILDER.
      - shell: bash
        run: >
          npx electron-builder --win nsis --publish never
          --config.win.signtoolOptions.sign="$SIGNSTEP_ELECTRON_BUILDER"
          --config.afterSign="$SIGNSTEP_ELECTRON_BUILDER"
      - uses: actions/upload-artifact@v4
        with:
          name: installer
          path: |
            dist/*.exe
            dist/*.blockmap
            dist/latest.yml
