# Four approvals: the program, the MSI, the bundle's engine and the bundle.
name: WiX Burn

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
      - run: dotnet tool install --global wix --version 5.0.2
      - run: wix extension add --global WixToolset.BootstrapperApplications.wixext/5.0.2
      - name: Build the programs into dist/
        run: ./build.ps1
      - uses: your-org/signstep@v3
        with:
          mode: setup
          archive: true
          api-token: ${{ secrets.SIGNPATH_API_TOKEN }}
          organization-id: ${{ vars.SIGNPATH_ORGANIZATION_ID }}
          project-slug: widget
          signing-policy-slug: release-signing
      - name: Build and sign the MSI and the bundle
        # Unlike PowerShell, bash stops at the first command that fails.
        shell: bash
        run: |
          signstep sign dist/widget.exe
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
