# Two approvals: the app, and then the installer.
# A pull request rehearses it all in the sandbox, and needs no token.
name: Electron Forge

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
      - uses: your-org/signstep@v3
        with:
          mode: setup
          via: ${{ github.ref_type == 'tag' && 'connector' || 'sandbox' }}
          api-token: ${{ secrets.SIGNPATH_API_TOKEN }}
          organization-id: ${{ vars.SIGNPATH_ORGANIZATION_ID }}
          project-slug: widget
          signing-policy-slug: release-signing
          archive: true
          already-signed: skip
          # Electron's libraries.
          allow: 'unsigned: **/{dxcompiler,ffmpeg,libEGL,libGLESv2,vk_swiftshader,vulkan-1}.dll'
      - run: signstep package --outputs "out/make/**/*Setup.exe" -- npx electron-forge make
      - uses: actions/upload-artifact@v7
        with:
          name: installer
          path: out/make
