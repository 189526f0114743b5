# Signs electron-builder's installer after the build. latest.yml and the blockmap are brought up
# to date, so updates still download only what changed. The files inside the installer stay
# unsigned: packagers/electron-builder signs them while electron-builder packs.
name: Electron

on:
  push:
    tags: ['v*']

permissions:
  actions: read
  contents: write

jobs:
  release:
    runs-on: windows-latest
    environment: signing
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: npm ci
      # GitHub renames an asset that has spaces, and latest.yml would then not find it.
      - run: npx electron-builder --win nsis --publish never '--config.nsis.artifactName=widget-setup-${version}.${ext}'
        shell: bash
      - uses: your-org/signstep@v3
        with:
          api-token: ${{ secrets.SIGNPATH_API_TOKEN }}
          organization-id: ${{ vars.SIGNPATH_ORGANIZATION_ID }}
          project-slug: widget
          signing-policy-slug: release-signing
          files: dist/*.exe
          refresh: |
            dist/latest.yml
            dist/*.exe.blockmap
          checksums: dist/SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" dist/*.exe dist/*.exe.blockmap dist/latest.yml dist/SHA256SUMS
        shell: bash
        env:
          GH_TOKEN: ${{ github.token }}
