# Three approvals: the MSI with the program inside it, the bundle's engine, and the bundle.
# A pull request rehearses it all in the sandbox, and needs no token.
# artifact-configuration.xml goes into .signpath/.
name: WiX Burn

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
      - run: dotnet tool install --global wix --version 5.0.2
      - run: wix extension add --global WixToolset.BootstrapperApplications.wixext/5.0.2
      - name: Build the programs into dist/
        run: ./build.sh
      - uses: your-org/signstep@v3
        with:
          mode: setup
          via: ${{ github.ref_type == 'tag' && 'connector' || 'sandbox' }}
          api-token: ${{ secrets.SIGNPATH_API_TOKEN }}
          organization-id: ${{ vars.SIGNPATH_ORGANIZATION_ID }}
          project-slug: widget
          signing-policy-slug: release-signing
          archive: true
          artifact-configuration-file: .signpath/artifact-configuration.xml
      - name: Build and sign the MSI and the bundle
        run: |
          wix build package.wxs -arch x64 -o widget.msi
          signstep sign widget.msi
          wix build bundle.wxs -arch x64 -ext WixToolset.BootstrapperApplications.wixext -o unsigned.exe
          wix burn detach unsigned.exe -engine engine.exe
          signstep sign engine.exe
          wix burn reattach unsigned.exe -engine engine.exe -o widget-setup.exe
          signstep sign widget-setup.exe
      - uses: actions/upload-artifact@v7
        with:
          name: installer
          path: widget-setup.exe
