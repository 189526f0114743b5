# Three approvals: the app, the uninstaller and the installer.
# signing.conf.json goes into src-tauri/.
name: Tauri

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
      - run: npx tauri build --no-bundle
      - uses: your-org/signstep@v3
        with:
          mode: setup
          archive: true
          api-token: ${{ secrets.SIGNPATH_API_TOKEN }}
          organization-id: ${{ vars.SIGNPATH_ORGANIZATION_ID }}
          project-slug: widget
          signing-policy-slug: release-signing
          # NSIS's plug-ins, as Tauri hands them to the hook and as they lie in the installer.
          allow: |
            unsigned: **/Plugins/x86-unicode/**
            unsigned: **/$PLUGINSDIR/**
      - run: npx tauri bundle --bundles nsis --config src-tauri/signing.conf.json
      - uses: actions/upload-artifact@v7
        with:
          name: installer
          path: src-tauri/target/release/bundle/nsis/*-setup.exe
