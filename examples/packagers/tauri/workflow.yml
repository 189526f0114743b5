# Two approvals: the app with its sidecars and its uninstaller, and then the installer.
# A pull request rehearses it all in the sandbox, and needs no token.
# signing.conf.json goes into src-tauri/.
name: Tauri

on:
  push:
    tags: ['v*']
  pull_request:

permissions: {}

defaults:
  run:
    shell: bash

jobs:
  release:
    runs-on: windows-latest
    environment: ${{ github.ref_type == 'tag' && 'signing' || 'rehearsal' }}
    permissions:
      actions: read
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: npm ci
      - run: npx tauri build --no-bundle
      - uses: your-org/signstep@v3
        with:
          mode: setup
          via: ${{ github.ref_type == 'tag' && 'connector' || 'sandbox' }}
          api-token: ${{ secrets.SIGNPATH_API_TOKEN }}
          organization-id: ${{ vars.SIGNPATH_ORGANIZATION_ID }}
          project-slug: widget
          signing-policy-slug: release-signing
          archive: true
          # NSIS's plug-ins, which Tauri hands to the hook.
          allow: |
            unsigned: **/x86-unicode/**/*.dll
            unsigned: **/nsis_tauri_utils.dll
      # With the updater, add --refresh "**/*-setup.exe.sig", and give this step Tauri's key.
      - run: >
          signstep package --outputs "src-tauri/target/release/bundle/nsis/*-setup.exe" --
          npx tauri bundle --bundles nsis --config src-tauri/signing.conf.json
      - uses: actions/upload-artifact@v7
        with:
          name: installer
          path: src-tauri/target/release/bundle/nsis/*-setup.exe
