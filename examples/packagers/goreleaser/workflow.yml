# One approval for all Windows targets. GoReleaser makes its archives and checksums after signing.
# goreleaser.yaml goes into the repository's root.
name: GoReleaser

on:
  push:
    tags: ['v*']

permissions:
  actions: read
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    environment: signing
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          fetch-depth: 0
      - uses: actions/setup-go@v7
        with:
          go-version-file: go.mod
          # A cache that another run has written could change what is signed.
          cache: false
      - uses: goreleaser/goreleaser-action@v7
        with:
          install-only: true
      # This fills Go's cache, so that the release's targets are ready together and share a request.
      - run: goreleaser build --clean --skip=post-hooks
      - uses: your-org/signstep@v3
        with:
          mode: setup
          archive: true
          api-token: ${{ secrets.SIGNPATH_API_TOKEN }}
          organization-id: ${{ vars.SIGNPATH_ORGANIZATION_ID }}
          project-slug: widget
          signing-policy-slug: release-signing
      - run: goreleaser release --clean --parallelism 8
        env:
          GITHUB_TOKEN: ${{ github.token }}
