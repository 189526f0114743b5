// docs/limits.md, with each {name} filled in from src/base/limits.ts.
const PAGE = `
<!-- Written by \`npm run bundle\` from scripts/limits-page.js. -->

# Limits

If a limit is exceeded, signstep either stops with an error or reports the file as \`unchecked\`. In both cases, the message names the limit. Below the limits, time and memory grow linearly.

## Requests

The limits on a file or zip, on parameters, on names and descriptions, and on timeouts are the service's own. They are checked before the request. Through the connector, only the service knows the size of the zip.

| What | Limit |
|-|-|
| One file, or the zip of one request | {artifactBytes} |
| Parameters | {parameters} |
| A slug or a parameter's name | {nameLength} characters |
| A description | {textLength} characters |
| Any timeout | {cancellationSeconds} |
| Files in one step, or in one container | {files} |
| Requests at a time | {concurrentRequests} |
| A JSON reply | {replyBytes} |
| Redirects of one call | {redirects} |
| Attempts to reach an address that has never answered | {unprovenAttempts} |
| Attempts at a download that states no length | {unframedDownloads} |
| Text that is shown of an error response | {problemTextLength} characters |
| Lines that are shown of the connector's log | {connectorLines} |
| The unpacked size of a result, with all nested files | {growthFactor} times what was sent, plus {growthPerFileBytes} for each file and {growthAllowanceBytes} |
| The same, if what was sent is not known | {unpackFactor} times the download |
| The search for an earlier request | {searchedRequests} requests of the last {searchedAgeMs}, for {searchMs}; the list may lag by {listLagMs} |

Two names that differ only in case cannot go into one zip, because the service does not tell them apart.

Scratch files go to \`RUNNER_TEMP\`, or else to the system's temporary directory. They need up to three times the size of your files, plus two unpacked copies of each container.

## Times

| What | Limit |
|-|-|
| Waiting for processing | {processingMs} |
| Waiting for approval | {approvalMs} |
| A request that is left open for its approver | {openRequestMs} |
| Retries of one call | {retryMs} |
| One attempt of a short call | {attemptMs} |
| A call that makes no progress | {stallMs} |
| A download of the result that makes no progress | {downloadStallMs} |
| The checks before a signing | {checkMs} |
| Retries in \`mode: check\` | {checkRetryMs} |
| Retries of a read that a signing does not depend on | {sideRetryMs} |
| A read that only serves the report | {briefReadMs} |
| The helper's wait for further calls | {gatheringMs} |
| The post step's wait for the helper | {helperStopMs} |
| Cancelling a request | {cancelMs} |
| Deleting a temporary workflow artifact | {artifactDeleteMs} |
| Reading the workflow file | {workflowFileMs} |
| Commenting on a pull request | {commentMs} |
| Posting to \`notify-url\` | {notifyMs} |
| 7-Zip without progress | {sevenZipStallMs} |
| A killed process's lock on a folder | {staleLockMs} |

## Reading files

All the containers that a command opens, such as zips and installers, share one budget:

- They may unpack to {openFactor} times the size of the selected files, plus {openAllowanceBytes}.
- They may hold {openAllowanceFiles} files, plus one for each {bytesPerOpenedFile} bytes of the selected files, up to {openedFiles} files in all.
- They may be nested to a depth of {containerDepth}.

If the zips in one place list more files than the budget allows, signstep does not use it up. It opens only {openAllowanceFiles} more files, and reports the other containers as \`unchecked\`.

A disk that is too small fails the step, as does any other fault of the machine. Before a signing, the unpacked containers may take half of the free disk, because the result needs the rest.

| What | Limit |
|-|-|
| Signatures in a file | {signatures}, of {signatureBytes} and {derElements} DER elements each |
| A script's signature | {scriptSignatureBytes} |
| An OpenPGP signature | {openPgpBytes} |
| Certificates in a signature | {certificates} |
| Chains that are tried | {chainSteps} |
| Attempts to pair detached signatures with files by trial | {pairingTries} |
| A JSON file, a script or an envelope that is read whole | {wholeFileBytes} |
| A container's directory or table | {tableBytes}, {msiCells} cells in an MSI, {jarManifestLines} lines in a JAR's manifest |
| Inno Setup's list of files and its setup program; the directory of an asar | {tableBytes} each |
| Files in an asar; in a .NET single file; resources of a program | {openedFiles}; {files}; {resources} |
| XML | {xmlBytes}, {xmlNodes} elements and attributes, a depth of {xmlDepth}, {xmlReferences} references in a signature |
| An artifact configuration | {configurationBytes} |
| \`public-key\` and \`trusted-roots\` | {keyFileBytes}, {openPgpPackets} OpenPGP packets |
| A file in \`refresh\` | {manifestBytes} |
| A YAML file in \`refresh\` | {yamlManifestBytes} |
| \`app-update.yml\` and an \`.appinstaller\` file | {searchedTextBytes} |
| The search for stale files | {searchedFiles} files and {searchedBytes}; text over {searchedTextBytes} only if it starts as a list of digests |
| What is skimmed past those limits | {skimmedFiles} files and {skimmedBytes} |

A file that is past a limit of the search is only skimmed, which is a quicker and less exact search. It is \`unchecked\` if a part of it looks stale, or if it is too large to skim. A large file that says nothing about your files gives no warning.

## GitHub

A job may make {workflowArtifacts} workflow artifacts, and each request through the connector needs one. Each step of an upload is tried {artifactAttempts} times, and waits for up to {retryMs} where GitHub asks for a pause. An environment variable holds at most {variableBytes}, so read a larger \`signed-files\` from \`signed-files-path\`. A job summary shows {summaryRows} rows of a table and {summaryTextLength} characters of a message, and log lines break at {logLineLength} characters.
`;

const BYTES = { GiB: 1024 ** 3, MiB: 1024 ** 2, KiB: 1024 };
const TIMES = { days: 86_400_000, h: 3_600_000, min: 60_000, s: 1000 };

function inUnits(value, units) {
  const [unit, size] = Object.entries(units).find(([, each]) => value % each === 0);
  return `${value / size} ${unit}`;
}

function written(name, value) {
  if (value === undefined) throw new Error(`There is no limit ${name}.`);
  if (name.endsWith('Bytes')) return inUnits(value, BYTES);
  if (name.endsWith('Ms')) return inUnits(value, TIMES);
  if (name.endsWith('Seconds')) return inUnits(value * 1000, TIMES);
  return value.toLocaleString('en');
}

export function limitsPage(limits) {
  const unstated = Object.keys(limits).filter((name) => !PAGE.includes(`{${name}}`));
  if (unstated.length > 0) throw new Error(`State ${unstated} in scripts/limits-page.js.`);
  return PAGE.replace(/\{(\w+)\}/g, (_, name) => written(name, limits[name]));
}
