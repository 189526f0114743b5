# Builds for several targets, and signs all of it in one request, which needs one approval.
# The signing job runs no build code, and only it can read the tokens: see docs/security.md.
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  build:
    runs-on: windows-latest
    strategy:
      matrix:
        target: [win-x64, win-arm64]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: dotnet publish --runtime ${{ matrix.target }} --output dist
      - uses: actions/upload-artifact@v7
        with:
          name: build-${{ matrix.target }}
          path: dist
          retention-days: 1

  sign:
    needs: build
    runs-on: ubuntu-latest
    environment: signing
    steps:
      # Each artifact goes into a folder of its name.
      - uses: actions/download-artifact@v8
        with:
          pattern: build-*
          path: dist
      - uses: your-org/signstep@v3
        with:
          api-token: ${{ secrets.SIGNPATH_API_TOKEN }}
          organization-id: ${{ vars.SIGNPATH_ORGANIZATION_ID }}
          trusted-build-system-token: ${{ secrets.SIGNPATH_BUILD_TOKEN }}
          project-slug: widget
          signing-policy-slug: release-signing
          files: dist
          parameters: |
            version=${{ github.ref_name }}
          expected-signer: ${{ vars.SIGNING_THUMBPRINT }}
          notify-url: ${{ secrets.CHAT_WEBHOOK_URL }}
          signed-artifact-name: release
