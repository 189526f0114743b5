// A stand-in for the API, the connector and GitHub's artifact store that does as little as it can,
// in a process of its own. Each organization id is one scenario: how long signing takes, and which
// file comes back. It is also the id of the scenario's workflow run.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import http from 'node:http';
import { json as readJson } from 'node:stream/consumers';
import { finished, pipeline } from 'node:stream/promises';

const scenarios = new Map();
const signedAt = new Map();
const now = () => Number(process.hrtime.bigint()) / 1e6;

/** Artifacts are listed with their sizes. Their content is dropped. */
function answerStore(route, { workflow_run_backend_id: run, name, size }, host) {
  const scenario = scenarios.get(run);
  const { artifacts } = scenario;
  if (route === 'CreateArtifact')
    return { ok: true, signed_upload_url: `http://${host}/blobs/a/b` };
  if (route === 'ListArtifacts') return { artifacts };
  if (route === 'GetSignedArtifactURL') return { signed_url: `http://${host}/unsigned/${run}` };
  if (route === 'FinalizeArtifact') {
    const database_id = String(artifacts.length + 1);
    artifacts.push({ workflow_run_backend_id: run, database_id, name, size });
    scenario.artifactBytes = Number(size);
  }
  return { ok: true, artifact_id: String(artifacts.length) };
}

function sendFile(response, file) {
  const disposition = `attachment; filename=${file.endsWith('.zip') ? 'result.zip' : 'result.bin'}`;
  response.writeHead(200, {
    'content-length': fs.statSync(file).size,
    'content-disposition': disposition,
  });
  return pipeline(fs.createReadStream(file, { highWaterMark: 1 << 20 }), response);
}

async function answer(request, response) {
  const json = (status, body) =>
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  const path = request.url.split('?')[0];
  const route = path.split('/').at(-1);
  if (path.startsWith('/twirp/')) {
    return json(200, answerStore(route, await readJson(request), request.headers.host));
  }
  if (path.startsWith('/blobs/')) {
    await finished(request.resume());
    return response.writeHead(201).end();
  }

  if (path.startsWith('/unsigned/')) return sendFile(response, scenarios.get(route).unsigned);

  const [organization, id] = path.match(/[\da-f-]{36}/g) ?? [];
  const scenario = scenarios.get(organization);
  scenario[`${route}At`] ??= now();
  scenario.firstCallAt ??= now();
  await finished(request.resume());

  const startSigning = (requestId) => {
    scenario.completedAt = now() + scenario.signingMs;
    signedAt.set(requestId, scenario.completedAt);
  };
  const signingRequestId = randomUUID();
  const link = `http://${request.headers.host}/Api/v1/${organization}/SigningRequests/${signingRequestId}`;

  if (route === 'SubmitWithoutArtifact') {
    json(201, { signingRequestId, webLink: link, uploadLink: `${link}/UploadUnsignedArtifact` });
  } else if (route === 'UploadUnsignedArtifact') {
    scenario.sentBytes = Number(request.headers['content-length']);
    startSigning(id);
    json(202, {});
  } else if (route === 'SigningRequests') {
    startSigning(signingRequestId);
    json(200, {
      signingRequestId,
      signingRequestUrl: link,
      validationResult: { errors: [] },
      logs: [],
    });
  } else if (route === 'Status') {
    const isFinalStatus = now() >= signedAt.get(id);
    const status = isFinalStatus ? 'Completed' : 'InProgress';
    json(200, {
      status,
      isFinalStatus,
      hasArtifactBeenDownloadedBySignPathInCaseOfArtifactRetrieval: true,
    });
  } else if (route === 'SignedArtifact') {
    await sendFile(response, scenario.result);
  } else {
    json(403, { detail: 'The benchmark does not serve this.' });
  }
}

const server = http.createServer({ requestTimeout: 0 }, (request, response) => {
  answer(request, response).catch(() => response.destroy());
});
server.listen(0, '127.0.0.1', () => process.send({ id: 'ready', port: server.address().port }));

process.on('disconnect', () => process.exit());
process.on('message', ({ id, scenario }) => {
  const uploaded = { workflow_run_backend_id: id, database_id: '1', name: 'unsigned', size: '1' };
  const artifacts = scenario?.unsigned ? [uploaded] : [];
  if (scenario) scenarios.set(id, { signingMs: 0, ...scenario, artifacts });
  process.send({ id, ...scenarios.get(id) });
});
