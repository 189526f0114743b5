// Collects each completed request into signed/<id>. Put it behind HTTPS, and give the project's
// webhook the same Authorization value as SIGNPATH_WEBHOOK_AUTHORIZATION.
import { createServer } from 'node:http';

import { collect, createClient, parseWebhook } from 'signstep';

const service = {
  apiUrl: process.env.SIGNPATH_API_URL,
  apiToken: process.env.SIGNPATH_API_TOKEN,
  organizationId: process.env.SIGNPATH_ORGANIZATION_ID,
};
const client = createClient(service);

async function receive(request, response) {
  let body = '';
  for await (const text of request.setEncoding('utf8')) body = (body + text).slice(0, 10_000);
  const call = { headers: request.headers, body };
  const { signingRequestId } = parseWebhook(call, process.env.SIGNPATH_WEBHOOK_AUTHORIZATION);
  response.writeHead(204).end();

  // The body is not signed, so the service itself is asked.
  const { status } = await client.requests.status(signingRequestId);
  if (status === 'Completed') {
    await collect({
      ...service,
      signingRequestId,
      trustedRoots: process.env.SIGNPATH_TRUSTED_ROOTS,
      outputArtifactDirectory: `signed/${signingRequestId}`,
    });
  }
  console.log(`${signingRequestId}: ${status}`);
}

const server = createServer((request, response) => {
  receive(request, response).catch((error) => {
    console.error(error.message);
    if (!response.headersSent) response.writeHead(error.httpStatus ?? 500).end();
  });
});
server.listen(Number(process.env.PORT ?? 8080), '127.0.0.1', () => {
  console.log(`Listening on port ${server.address().port}`);
});
