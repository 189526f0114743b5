# Three approvals: the programs, the uninstaller and the installer.
name: NSIS

on:
  push:
    tags: ['v*']

permissions:
  actions: read
  contents: read

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Install NSIS
        run: sudo apt-get update && sudo apt-get install -y nsis
      - name: Build the programs into dist/
        run: ./build.sh
      - uses: your-org/signstep@v1
        with:
          mode: setup
          archive: true
          api-token: ${{ secrets.SIGNPATH_API_TOKEN }}
          organization-id: ${{ vars.SIGNPATH_ORGANIZATION_ID }}
          project-slug: widget
          signing-policy-slug: release-signing
      - run: signstep sign "dist/**/*.{exe,dll}" --already-signed skip
      - run: makensis installer.nsi
      - uses: actions/upload-artifact@v4
        with:
          name: installer
          path: widget-setup.exe
