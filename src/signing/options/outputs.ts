/** The action's outputs. */
export const OUTPUTS = {
  'signing-request-id': "The request's id, set as soon as it is known.",
  'signing-request-web-url': "The address of the request's page.",
  'signpath-api-url': 'The root of the REST API.',
  'signed-artifact-download-url':
    'The address from which `api-token` can download the signed artifact.',
  status:
    'The last status that was read, such as `Completed`. With several requests, it is the worst one.',
  signed: '`true` only when signed files are in place.',
  reused:
    '`true` when every request came from an earlier attempt of the run, so that no new one was needed.',
  'signed-files': 'A JSON list with `path`, `sha256`, `signer` and more for each file.',
  'signed-files-path':
    'The path of a file with the same JSON, for results that are too large for an output.',
  'signed-artifact-id': 'The id of the uploaded workflow artifact.',
  'signed-artifact-name': 'The name of the uploaded workflow artifact.',
  'signed-artifact-url': 'The page of the uploaded workflow artifact.',
};

export type OutputName = keyof typeof OUTPUTS;
