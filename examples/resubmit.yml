# Signs the very build that was tested under the release policy, without building it again.
name: Promote to release

on:
  workflow_dispatch:
    inputs:
      request:
        description: The id or web link of the test signing request
        required: true

permissions: {}

jobs:
  promote:
    runs-on: ubuntu-latest
    environment: signing
    steps:
      - uses: your-org/signstep@v3
        with:
          api-token: ${{ secrets.SIGNPATH_API_TOKEN }}
          organization-id: ${{ vars.SIGNPATH_ORGANIZATION_ID }}
          signing-policy-slug: release-signing
          resubmit-request-id: ${{ inputs.request }}
          output-artifact-directory: signed
          signed-artifact-name: release
