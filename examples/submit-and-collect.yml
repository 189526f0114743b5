# Holds no runner while the request waits for approval.
name: Submit now, collect later

on:
  push:
    tags: ['v*']

permissions:
  actions: read
  contents: read

jobs:
  submit:
    runs-on: windows-latest
    environment: signing
    outputs:
      request: ${{ steps.submit.outputs.signing-request-id }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: dotnet publish --output dist
      - id: submit
        uses: your-org/signstep@v3
        with:
          api-token: ${{ secrets.SIGNPATH_API_TOKEN }}
          organization-id: ${{ vars.SIGNPATH_ORGANIZATION_ID }}
          project-slug: widget
          signing-policy-slug: release-signing
          files: dist/*.exe
          wait-for-completion: false

  collect:
    needs: submit
    runs-on: ubuntu-latest
    # Give this environment a required reviewer, who lets the job start once the request is approved.
    environment: after-approval
    steps:
      - uses: your-org/signstep@v3
        with:
          api-token: ${{ secrets.SIGNPATH_API_TOKEN }}
          organization-id: ${{ vars.SIGNPATH_ORGANIZATION_ID }}
          signing-request-id: ${{ needs.submit.outputs.request }}
          output-artifact-directory: signed
          signed-artifact-name: release
