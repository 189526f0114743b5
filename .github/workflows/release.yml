name: Release

# Drafts and pre-releases do not send this event.
on:
  release:
    types: [released]

permissions:
  contents: read

jobs:
  # The one job that runs the dependencies' code. It can neither attest nor push.
  rebuild:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
          package-manager-cache: false
      - name: Rebuild dist/, and compare it with the release's
        run: |
          npm ci --ignore-scripts
          npm run bundle
          git add --intent-to-add dist
          git diff --exit-code --stat

  attest:
    needs: rebuild
    runs-on: ubuntu-latest
    permissions:
      contents: read
      id-token: write # To get the certificate that signs the attestation.
      attestations: write # To store it.
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/attest@1e69f48acb82d1966a394da916b4c1698aa569d6 # v4.2.2
        with:
          subject-path: |
            action.yml
            dist/**

  move-major-tag:
    needs: attest
    runs-on: ubuntu-latest
    permissions:
      contents: write # To push the tag.
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
          fetch-depth: 0
      - name: Point the major tag at its newest version
        env:
          GH_TOKEN: ${{ github.token }}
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
          gh auth setup-git
          git push --force origin "refs/tags/$major"
