# Signs electron-builder's installer afterwards, and keeps latest.yml true of it.
# To sign the files inside the installer too, use the hook in electron-builder/.
name: Electron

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
      - run: npx electron-builder --win --publish never
      # A block map describes the unsigned installer. Without one, an update downloads the whole file.
      - run: Remove-Item dist/*.blockmap
      - uses: your-org/signstep@v1
        with:
          api-token: ${{ secrets.SIGNPATH_API_TOKEN }}
          organization-id: ${{ vars.SIGNPATH_ORGANIZATION_ID }}
          project-slug: widget
          signing-policy-slug: release-signing
          files: dist/*.exe
          refresh: dist/latest.yml
          signed-artifact-name: release
