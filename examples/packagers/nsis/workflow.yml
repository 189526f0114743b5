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
    environment: signing
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Install NSIS
        run: sudo apt-get update && sudo apt-get install -y nsis
      - name: Build the programs into dist/
        run: ./build.sh
      - uses: your-org/signstep@v3
        with:
          mode: setup
          archive: true
          api-token: ${{ secrets.SIGNPATH_API_TOKEN }}
          organization-id: ${{ vars.SIGNPATH_ORGANIZATION_ID }}
          project-slug: widget
          signing-policy-slug: release-signing
          # Other projects' files: NSIS's plug-ins, and the libraries that you ship.
          allow: |
            unsigned: **/$PLUGINSDIR/**
            unsigned: **/zlib1.dll
      - run: signstep sign "dist/widget*.{exe,dll}"
      - run: makensis installer.nsi
      - uses: actions/upload-artifact@v7
        with:
          name: installer
          path: widget-setup.exe
