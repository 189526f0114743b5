# Written by `npm run bundle` from src/signing/options/table.ts.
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
    description: The id of your SignPath organization.
  project-slug:
    description: The slug of the SignPath project.
  signing-policy-slug:
    description: The slug of the signing policy.
  artifact-configuration-slug:
    description: "The slug of the artifact configuration. Default: the project's default configuration."
  artifact-configuration-file:
    description: "Your repository's copy of the artifact configuration. `mode: check` checks the files against it without a token, and the sandbox signs by it. It is never sent with a request."
  parameters:
    description: 'Values for the parameters of the artifact configuration, each written as `name: text`, `name=text` or `name: "JSON string"`. Give one on each line.'
  description:
    description: "Text to show on the request's page. The connector takes no description. Default: the repository, ref and run."
  files:
    description: The files to sign or verify, as paths, directories or globs. A pattern that starts with `!` excludes files. Give one on each line.
  root:
    description: 'The directory that paths in the zip are relative to. Default: the common parent directory of the `files` patterns.'
  archive:
    description: 'Send the files as one zip. If false, each file gets a request of its own, eight at a time. Default: true, unless `files` is the path of one file.'
  already-signed:
    description: 'With `skip`, files that already have a trusted signature with a timestamp are not sent. Default: `sign`.'
  github-artifact-id:
    description: Sign a workflow artifact of this run, in place of `files`. Give the `artifact-id` output of `actions/upload-artifact`.
  signing-request-id:
    description: Collect the results of earlier requests, and make no new one. Give their ids or web links, one on each line. With the `files` that were sent, the step ends as their signing would have.
  resubmit-request-id:
    description: Sign an earlier request's artifact under this policy, in place of `files`. Give its id or web link.
  artifact-url:
    description: Let the service download the file to sign from this HTTPS address, in place of `files`.
  artifact-sha256:
    description: The SHA-256 of the file at `artifact-url`.
  mode:
    description: "`check` looks for mistakes and signs nothing. `verify` checks the signatures of `files`, and needs no token. `hash` signs the files' hashes and writes `<file>.sig`. `install` puts `signstep` on the path of the job's later steps, and needs no token. `setup` does that too, and lets those steps sign with this step's settings. Default: `sign`."
  via:
    description: "How to reach the service. `api` is the REST API. `sandbox` needs no account, and signs with a throwaway certificate. `connector` is SignPath's GitHub connector. Default: chosen from the other settings."
  api-url:
    description: "The root of the REST API, with or without `/v1`. Default: SignPath's hosted service."
  connector-url:
    description: "The base address of the GitHub connector. Default: SignPath's hosted connector."
  github-token:
    description: 'The token with which the connector reads the run and its artifact, and this action reads the workflow file. Default: `github.token`.'
    default: ${{ github.token }}
  if-no-token:
    description: 'What to do if `api-token` is empty, as in a pull request from a fork. `skip` succeeds and signs nothing, except in a release. Default: `fail`.'
  wait-for-completion:
    description: 'Wait for the result. If false, the request is left running, to be collected later. Default: true.'
  wait-for-completion-timeout-in-seconds:
    description: 'How long to wait for the result, in seconds or as `90s`, `10m` or `2h`. Default: an hour for processing, and another hour for approval.'
  service-unavailable-timeout-in-seconds:
    description: 'How long one call to the service is retried, in total. With 0, it is tried once. Default: 600.'
  download-signed-artifact-timeout-in-seconds:
    description: 'How long a download may go without progress. With 0, there is no limit. Default: 300.'
  cancel-abandoned:
    description: 'Cancel the request if signstep stops waiting for it. A drop-in step, which sends `github-artifact-id` through the connector, does this only if you set it. Default: true, except that a request stays open when its approval times out.'
  reuse-request:
    description: "When a job is re-run, go on with the earlier attempt's request for the same content. Default: true."
  notify-url:
    description: A chat's incoming webhook, which is told when a request waits for approval.
  output-artifact-directory:
    description: The directory for the results. What is there already is kept. Without it, the signed files replace their originals.
  skip-decompress:
    description: 'Keep a result that is a zip as it is, without unpacking it. Default: false.'
  verify:
    description: 'Check the result before it is put in place. Default: true.'
  expected-signer:
    description: 'Who must have signed: certificate thumbprints (SHA-1 or SHA-256), OpenPGP fingerprints or common names. A name must be exact. A thumbprint also makes its certificate trusted. Give one on each line.'
  public-key:
    description: "A file of OpenPGP keys, certificates or public keys, for signatures that do not carry their own key. Default: the request's certificate or GPG key."
  trusted-roots:
    description: A PEM file of further trusted certificates, for signers and for timestamps. A signer's own certificate may stand in it.
  allow:
    description: 'Problems that you accept: a kind, or `kind: glob` for some files at any depth. The kinds are `unsigned`, `self-signed`, `untrusted`, `no-timestamp`, `stale`, `unusable`, `replaced`, `misconfigured`, `other-commit` and `unchecked`. Give one on each line.'
  fail-on:
    description: Kinds of problem that fail the step where they would only warn, such as `unsigned` and `unchecked`. Give one on each line.
  ignore-unsignable:
    description: 'When verifying, skip files that cannot hold a signature, such as a README. At least one file must still be checked. Default: true for the files that no line asks for by name or extension.'
  refresh:
    description: 'Files that describe the signed files and must be brought up to date, as paths or globs: checksum files, updater and package manifests, blockmaps and Tauri signatures. Give one on each line.'
  checksums:
    description: Write the result's digests to a checksum file, in the form that `sha256sum -c` reads. Its lines for other files stay.
  tauri-private-key:
    description: Tauri's updater key, with which `refresh` makes each `<file>.sig` anew.
  tauri-private-key-password:
    description: The password of `tauri-private-key`, if it has one.
  upload-signed-artifact:
    description: 'Upload the result as a workflow artifact. A drop-in step does this only if you set it. Default: true.'
  signed-artifact-name:
    description: 'The name of the uploaded workflow artifact. Default: a name that is unique in the run.'
  retention-days:
    description: "How many days GitHub keeps the uploaded workflow artifact. Default: the repository's setting."
  comment-on-pull-request:
    description: 'Keep one comment on the pull request, with what was signed and where to get it. Default: false.'
  hash-algorithm:
    description: 'The digest for hash signing: `sha1`, `sha256`, `sha384` or `sha512`, or the OID of one. Default: `sha256`.'
  rsa-padding:
    description: 'The padding for hash signing with an RSA key: `pkcs1` or `pss`. Default: `pkcs1`.'
  signature-format:
    description: 'The signature format for hash signing with an ECDSA key: `asn1` or `ieee`. Default: `asn1`.'
outputs:
  signing-request-id:
    description: The request's id, set as soon as it is known.
  signing-request-web-url:
    description: The address of the request's page.
  signpath-api-url:
    description: The root of the REST API.
  signed-artifact-download-url:
    description: The address from which `api-token` can download the signed artifact.
  status:
    description: The last status that was read, such as `Completed`. With several requests, it is the worst one.
  signed:
    description: '`true` only when signed files are in place.'
  reused:
    description: '`true` when every request came from an earlier attempt of the run, so that no new one was needed.'
  signed-files:
    description: A JSON list with `path`, `sha256`, `signer` and more for each file.
  signed-files-path:
    description: The path of a file with the same JSON, for results that are too large for an output.
  signed-artifact-id:
    description: The id of the uploaded workflow artifact.
  signed-artifact-name:
    description: The name of the uploaded workflow artifact.
  signed-artifact-url:
    description: The page of the uploaded workflow artifact.
runs:
  using: node24
  main: dist/action/main.js
  post: dist/action/post.js
