# Written by `npm run bundle` from src/options/table.ts.
name: signstep
description: 'Sign files with SignPath in one step: submit, wait, verify, place and upload.'
branding:
  icon: edit-3
  color: blue
inputs:
  api-token:
    description: The API token of a user who is a submitter of the signing policy.
  trusted-build-system-token:
    description: The token of a trusted build system. With it, the request goes to the REST API and carries the build's origin.
  organization-id:
    description: The SignPath organization.
  project-slug:
    description: The project.
  signing-policy-slug:
    description: The signing policy.
  artifact-configuration-slug:
    description: "The artifact configuration. Default: the project's."
  parameters:
    description: 'Values for the artifact configuration, one a line: `name: text`, `name=text` or `name: "JSON string"`.'
  description:
    description: "Shown on the request's page. The connector takes none. Default: repository, ref and run."
  files:
    description: 'Source: paths, folders or globs, one a line. A line that starts with `!` excludes.'
  root:
    description: 'The folder that paths in the zip start from. Default: the folder that holds where each line starts.'
  archive:
    description: 'Send the files as one zip. If false, each file gets a request of its own, eight at a time. Default: true, unless `files` is one literal file.'
  already-signed:
    description: '`skip` leaves out files that carry a valid signature. Default: `sign`.'
  github-artifact-id:
    description: 'Source: a workflow artifact of this run, by the `artifact-id` output of `actions/upload-artifact`.'
  signing-request-id:
    description: 'Source: collect earlier requests, one id or web link a line.'
  resubmit-request-id:
    description: "Source: sign an earlier request's artifact under this policy. An id or a web link."
  artifact-url:
    description: 'Source: an HTTPS address from which the service fetches the file itself.'
  artifact-sha256:
    description: The SHA-256 of the file at `artifact-url`.
  mode:
    description: "`check` looks for mistakes and signs nothing. `verify` checks the signatures of `files`, and needs no token. `hash` signs the files' hashes and writes `<file>.sig`. Default: `sign`."
  via:
    description: 'The route: `api`, `connector` (in a workflow only), or `sandbox`, which needs no account and signs with a throwaway certificate. Default: chosen from the other inputs.'
  api-url:
    description: "The root of the REST API, with or without `/v1`. Default: the vendor's."
  connector-url:
    description: "The base address of the GitHub connector. Default: the vendor's."
  github-token:
    description: 'Lets the connector read the run and its artifact, and this action the workflow file. Default: `github.token`.'
    default: ${{ github.token }}
  if-no-token:
    description: 'What to do if `api-token` is empty, as in a pull request from a fork. `skip` succeeds with a notice and signs nothing. Default: `fail`.'
  wait-for-completion:
    description: 'Wait for the result. If false, the request is left running, to be collected later. Default: true.'
  wait-for-completion-timeout-in-seconds:
    description: 'The limit on the whole wait: seconds, or `90s`, `10m`, `2h`. Default: 10 minutes, not counting up to an hour of waiting for approval.'
  service-unavailable-timeout-in-seconds:
    description: 'How long one call is retried, in total. 0 makes one attempt. Default: 600.'
  download-signed-artifact-timeout-in-seconds:
    description: 'How long a download may go without progress. 0 sets no limit. Default: 300.'
  cancel-abandoned:
    description: 'Cancel a request that is given up waiting for. Default: true; false for a drop-in step.'
  output-artifact-directory:
    description: Results go here, beside what is there already. Without it, signed `files` replace their originals.
  skip-decompress:
    description: 'Keep the result as one file. Default: false.'
  verify:
    description: 'Check what comes back before it is placed. Default: true; for a drop-in step a failure only warns.'
  expected-signer:
    description: 'Certificate thumbprints (SHA-1 or SHA-256) or common names, one a line. Prefer thumbprints: anyone can put a name in a certificate.'
  refresh:
    description: Checksum files and electron-builder's `latest*.yml` files to bring up to date, one path or glob a line.
  upload-signed-artifact:
    description: 'Upload the result as a workflow artifact. Default: true; false for a drop-in step.'
  signed-artifact-name:
    description: "That artifact's name. Default: one that no other job, call or attempt has."
  retention-days:
    description: "How long that artifact is kept. Default: the repository's."
  hash-algorithm:
    description: 'For hash signing: `sha1`, `sha256`, `sha384` or `sha512`, or the OID of one. Default: `sha256`.'
  rsa-padding:
    description: 'For hash signing with an RSA key: `pkcs1` or `pss`. Default: `pkcs1`.'
  signature-format:
    description: 'For hash signing with an ECDSA key: `asn1` or `ieee`. Default: `asn1`.'
outputs:
  signing-request-id:
    description: The request's id, set as soon as it is known. Several are one a line.
  signing-request-web-url:
    description: The request's page. Several are one a line.
  signpath-api-url:
    description: The root of the REST API.
  signed-artifact-download-url:
    description: Where the signed artifact can be fetched with `api-token`. Several are one a line.
  status:
    description: The last status that was read, such as `Completed`. Of several, the one that went worst.
  signed:
    description: '`true` only when signed files are in place.'
  signed-files:
    description: A JSON list with `path`, `sha256`, `signer` and more for each file.
  signed-artifact-id:
    description: The id of the uploaded workflow artifact.
  signed-artifact-name:
    description: Its name.
runs:
  using: node24
  main: dist/action/main.js
  post: dist/action/post.js
