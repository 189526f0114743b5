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
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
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
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/run
