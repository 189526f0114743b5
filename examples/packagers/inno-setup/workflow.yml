# Three approvals: the programs, the uninstaller and the installer.
name: Inno Setup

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
      - name: Install Inno Setup
        run: choco install innosetup --no-progress -y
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
          # signstep cannot look inside what Inno Setup builds.
          allow: 'unchecked: **/*.exe'
      # Only your own files. Other projects' libraries go into the installer as they are.
      - run: signstep sign "dist/widget*.{exe,dll}"
      # Inno Setup starts the tool without a shell, so cmd has to find signstep.cmd.
      - run: iscc '/Ssignstep=cmd.exe /c signstep sign $f' setup.iss
      - uses: actions/upload-artifact@v7
        with:
          name: installer
          path: Output/widget-setup.exe
