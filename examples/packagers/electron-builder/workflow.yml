# Two approvals: the programs with the uninstallers, and then the installers. No job that runs
# build code can sign. A pull request rehearses it all in the sandbox, and needs no token.
name: electron-builder

on:
  push:
    tags: ['v*']
  pull_request:

permissions: {}

defaults:
  run:
    shell: bash

env:
  # The installer's helper, and Electron's libraries.
  OTHERS_FILES: |
    unsigned: **/elevate.exe
    unsigned: **/{dxcompiler,ffmpeg,libEGL,libGLESv2,vk_swiftshader,vulkan-1}.dll

jobs:
  record:
    runs-on: windows-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Install the dependencies
        run: npm ci
      - name: Build the app's code into out/
        run: npm run build
      - uses: actions/upload-artifact@v7
        with:
          name: build
          path: out
          include-hidden-files: true
      - uses: your-org/signstep@v3
        with:
          mode: install
      - run: >
          signstep record store --outputs "dist/*.exe" --allow "$OTHERS_FILES" --already-signed skip --
          npx electron-builder --win --publish never --config electron-builder.config.cjs
      - uses: actions/upload-artifact@v7
        with:
          name: store
          path: store

  sign-programs:
    needs: record
    runs-on: ubuntu-latest
    environment: ${{ github.ref_type == 'tag' && 'signing' || 'rehearsal' }}
    permissions:
      actions: read
      contents: read
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: store
          path: store
      - uses: your-org/signstep@v3
        with:
          via: ${{ github.ref_type == 'tag' && 'connector' || 'sandbox' }}
          api-token: ${{ secrets.SIGNPATH_API_TOKEN }}
          organization-id: ${{ vars.SIGNPATH_ORGANIZATION_ID }}
          project-slug: widget
          signing-policy-slug: release-signing
          archive: true
          files: store
          root: store
          signed-artifact-name: signed-store

  replay:
    needs: sign-programs
    runs-on: windows-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Install the dependencies
        run: npm ci
      - uses: actions/download-artifact@v8
        with:
          name: build
          path: out
      - uses: actions/download-artifact@v8
        with:
          name: signed-store
          path: store
      - uses: your-org/signstep@v3
        with:
          mode: install
      - run: >
          signstep replay store --outputs "dist/*.exe" --allow "$OTHERS_FILES" --already-signed skip --
          npx electron-builder --win --publish never --config electron-builder.config.cjs
      - uses: actions/upload-artifact@v7
        with:
          name: unsigned
          path: |
            dist/*.exe
            dist/*.blockmap
            dist/latest.yml

  sign-installers:
    needs: replay
    runs-on: ubuntu-latest
    environment: ${{ github.ref_type == 'tag' && 'signing' || 'rehearsal' }}
    permissions:
      actions: read
      contents: read
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: unsigned
          path: release
      - uses: your-org/signstep@v3
        with:
          via: ${{ github.ref_type == 'tag' && 'connector' || 'sandbox' }}
          api-token: ${{ secrets.SIGNPATH_API_TOKEN }}
          organization-id: ${{ vars.SIGNPATH_ORGANIZATION_ID }}
          project-slug: widget
          signing-policy-slug: release-signing
          archive: true
          files: release/*.exe
          allow: ${{ env.OTHERS_FILES }}
          refresh: |
            release/latest.yml
            release/*.blockmap
          signed-artifact-name: installers
