name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
      - run: npm cit
      - if: runner.os == 'Windows'
        run: npm run test:windows

      - name: Sign with the sandbox
        id: sign
        uses: ./
        with:
          via: sandbox
          files: demo/hello.exe
          output-artifact-directory: signed
          retention-days: 1
      - name: Verify the result
        uses: ./
        with:
          mode: verify
          files: signed/hello.exe
          expected-signer: ${{ fromJSON(steps.sign.outputs.signed-files)[0].thumbprint }}

  # With every outside tool, so that no test is skipped.
  full:
    runs-on: ubuntu-latest
    container: node:20-bookworm
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476 # v3.0.0
      - run: bash .ci/run
