# Three approvals: the app with NSIS's plug-ins, the uninstaller and the installer.
# signing.conf.json goes into src-tauri/.
name: Tauri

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
      # This builds the app without signing it, and downloads NSIS.
      - run: npx tauri build --bundles nsis
      - uses: your-org/signstep@v1
        with:
          mode: setup
          archive: true
          api-token: ${{ secrets.SIGNPATH_API_TOKEN }}
          organization-id: ${{ vars.SIGNPATH_ORGANIZATION_ID }}
          project-slug: widget
          signing-policy-slug: release-signing
      # Tauri asks for five plug-ins one by one. Copies of them join the app's request, so that the
      # helper has their signed forms ready. Without this step, the build takes eight approvals.
      - name: Queue the plug-ins
        run: |
          Copy-Item -Recurse "$env:LOCALAPPDATA/tauri/NSIS/Plugins/x86-unicode" "$env:RUNNER_TEMP/plugins"
          signstep sign --defer "$env:RUNNER_TEMP/plugins/**/{NSISdl,StartMenu,System,nsDialogs,nsis_tauri_utils}.dll"
      - run: npx tauri bundle --bundles nsis --config src-tauri/signing.conf.json
      - uses: actions/upload-artifact@v4
        with:
          name: installer
          path: src-tauri/target/release/bundle/nsis/*-setup.exe
