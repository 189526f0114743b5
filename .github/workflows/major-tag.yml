name: Move the major tag

# Drafts and pre-releases do not send this event.
on:
  release:
    types: [released]

permissions:
  contents: write

jobs:
  move:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - name: Point the major tag at its newest version
        env:
          VERSION: ${{ github.event.release.tag_name }}
        run: |
          if [[ ! $VERSION =~ ^v[0-9]+\.[0-9]+\.[0-9]+$ ]]; then
            echo "::error::A release's tag must look like v1.2.3."
            exit 1
          fi
          major=${VERSION%%.*}
          newest=$(git tag --list "$major.*" --sort=-version:refname | grep -E '^v[0-9.]+$' | head -n 1)
          if [ "$newest" != "$VERSION" ]; then
            echo "$major stays, since $newest is newer than $VERSION."
            exit 0
          fi
          git tag --force "$major" "$VERSION^{commit}"
          git push --force origin "refs/tags/$major"
