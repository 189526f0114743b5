// Faults for `service.on`.
import { send } from './service.js';
import { readZip, zipOf } from './zips.js';

export const answer =
  (status, body: unknown = '', headers = {}) =>
  ({ response }) =>
    send(response, {
      status,
      headers,
      body: typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body),
    });

export const webPage = (status) =>
  answer(status, '<!DOCTYPE html><html><body>Gateway</body></html>', {
    'content-type': 'text/html',
  });

export const reset = ({ response }) => response.destroy();

export const hang = () => undefined;

/** The service acts, and then `fault` happens to its answer. */
export const afterActing = (fault) => async (exchange) => {
  await exchange.forward();
  return fault(exchange);
};

export const stall = async ({ response, forward }) => {
  const { status, headers, body } = await forward();
  await new Promise((resolve) =>
    response.writeHead(status, headers).write(body.subarray(0, body.length >> 1), resolve),
  );
};

export const cut = async (exchange) => {
  await stall(exchange);
  exchange.response.destroy();
};

export const rewrite =
  (change) =>
  async ({ response, forward }) => {
    const reply = await forward();
    send(response, { ...reply, ...(await change(reply)) });
  };

export const editJson = (change) =>
  rewrite(({ body }) => ({ body: JSON.stringify(change(JSON.parse(body))) }));

export const editZip = (change) =>
  rewrite(async ({ body }) => ({ body: await zipOf(change(await readZip(body))) }));

export const named = (disposition) =>
  rewrite(({ headers }) => ({ headers: { ...headers, 'content-disposition': disposition } }));
