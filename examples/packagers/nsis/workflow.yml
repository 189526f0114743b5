# Two approvals: the programs with the uninstallers, and then the installers. No job that runs
# build code can sign. A pull request rehearses it all in the sandbox, and needs no token.
name: NSIS

on:
  push:
    tags: ['v*']
  pull_request:

permissions: {}

jobs:
  record:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    strategy:
      matrix:
        arch: [x64, arm64]
    env:
      ARCH: ${{ matrix.arch }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Install NSIS
        run: sudo apt-get update && sudo apt-get install -y nsis
      - name: Build the programs into dist/
        run: ./build.sh "$ARCH"
      - uses: actions/upload-artifact@v7
        with:
          name: build-${{ matrix.arch }}
          path: dist
          include-hidden-files: true
      - uses: your-org/signstep@v3
        with:
          mode: install
      - run: signstep record store --outputs "widget-$ARCH-setup.exe" -- makensis "-DARCH=$ARCH" installer.nsi
      - uses: actions/upload-artifact@v7
        with:
          name: store-${{ matrix.arch }}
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
          pattern: store-*
          merge-multiple: true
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
    runs-on: ubuntu-latest
    permissions:
      contents: read
    strategy:
      matrix:
        arch: [x64, arm64]
    env:
      ARCH: ${{ matrix.arch }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Install NSIS
        run: sudo apt-get update && sudo apt-get install -y nsis
      - uses: actions/download-artifact@v8
        with:
          name: build-${{ matrix.arch }}
          path: dist
      - uses: actions/download-artifact@v8
        with:
          name: signed-store
          path: store
      - uses: your-org/signstep@v3
        with:
          mode: install
      - run: signstep replay store --outputs "widget-$ARCH-setup.exe" -- makensis "-DARCH=$ARCH" installer.nsi
      - uses: actions/upload-artifact@v7
        with:
          name: unsigned-${{ matrix.arch }}
          path: widget-*-setup.exe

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
          pattern: unsigned-*
          merge-multiple: true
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
          signed-artifact-name: installers
