# Publishes a draft release only if everything in it is signed and trusted, inside the installers too.
name: Release gate

on:
  workflow_dispatch:
    inputs:
      tag:
        description: The tag of the draft release
        required: true

permissions:
  contents: write

jobs:
  publish:
    runs-on: ubuntu-latest
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      TAG: ${{ inputs.tag }}
    steps:
      - run: gh release download "$TAG" --dir release

      - uses: your-org/signstep@v3
        with:
          mode: verify
          files: release
          expected-signer: ${{ vars.RELEASE_CERTIFICATE_THUMBPRINT }}

      - run: gh release edit "$TAG" --draft=false
