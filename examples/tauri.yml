# Signs a Tauri 2 installer after the build. Its updater signature is made again, in the .sig file
# and in latest.json. tauri.conf.json needs bundle.createUpdaterArtifacts. The program inside the
# installer stays unsigned: packagers/tauri signs it while Tauri bundles.
name: Tauri

on:
  push:
    tags: ['v*']

permissions:
  actions: read
  contents: write

defaults:
  run:
    shell: bash

jobs:
  release:
    runs-on: windows-latest
    environment: signing
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: npm ci
      - run: npx tauri build --bundles nsis
        env:
          TAURI_SIGNING_PRIVATE_KEY: ${{ secrets.TAURI_SIGNING_PRIVATE_KEY }}
          TAURI_SIGNING_PRIVATE_KEY_PASSWORD: ${{ secrets.TAURI_SIGNING_PRIVATE_KEY_PASSWORD }}
      - name: Gather the release, and write latest.json
        run: |
          mkdir release
          cp src-tauri/target/release/bundle/nsis/*-setup.exe release/widget-setup.exe
          cp src-tauri/target/release/bundle/nsis/*-setup.exe.sig release/widget-setup.exe.sig
          jq -n --arg version "${GITHUB_REF_NAME#v}" --rawfile signature release/widget-setup.exe.sig \
            --arg url "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$GITHUB_REF_NAME/widget-setup.exe" \
            '{version: $version, platforms: {"windows-x86_64": {signature: $signature, url: $url}}}' \
            > release/latest.json
      - uses: your-org/signstep@v3
        with:
          api-token: ${{ secrets.SIGNPATH_API_TOKEN }}
          organization-id: ${{ vars.SIGNPATH_ORGANIZATION_ID }}
          project-slug: widget
          signing-policy-slug: release-signing
          files: release/*.exe
          refresh: |
            release/*.exe.sig
            release/latest.json
          tauri-private-key: ${{ secrets.TAURI_SIGNING_PRIVATE_KEY }}
          tauri-private-key-password: ${{ secrets.TAURI_SIGNING_PRIVATE_KEY_PASSWORD }}
          checksums: release/SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" release/*
        env:
          GH_TOKEN: ${{ github.token }}
