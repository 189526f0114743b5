# Two approvals: the app's files, and Setup.exe. Velopack writes its feeds after signing.
name: Velopack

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
      - run: dotnet tool install --global vpk
      - run: dotnet publish --runtime win-x64 --output publish
      - uses: your-org/signstep@v3
        with:
          mode: setup
          archive: true
          api-token: ${{ secrets.SIGNPATH_API_TOKEN }}
          organization-id: ${{ vars.SIGNPATH_ORGANIZATION_ID }}
          project-slug: widget
          signing-policy-slug: release-signing
          # Other projects' files: Velopack's updater, and the libraries that you ship.
          allow: |
            unsigned: **/Squirrel.exe
            unsigned: **/Velopack.dll
            unsigned: **/NuGet.*.dll
      # Velopack skips files with a trusted signature, and names up to 50 others in one call.
      - shell: bash
        run: >
          vpk pack --packId Widget --packVersion "${GITHUB_REF_NAME#v}" --packDir publish
          --mainExe Widget.exe --signParallel 50 --signTemplate 'signstep sign {{file...}}'
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: Releases
