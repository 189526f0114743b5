// Faults for `service.on`.
import { send, until } from './service.js';
import { hold } from './virtual-time.js';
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

export const hang = ({ response }) => hold(response);

/** The service acts, and then `fault` happens to its answer. */
export const afterActing = (fault) => async (exchange) => {
  await exchange.forward();
  return fault(exchange);
};

const sendHalf = async ({ response, forward }) => {
  const { status, headers, body } = await forward();
  await new Promise((resolve) =>
    response.writeHead(status, headers).write(body.subarray(0, body.length >> 1), resolve),
  );
};

export const stall = async (exchange) => {
  await sendHalf(exchange);
  hang(exchange);
};

export const cut = async (exchange) => {
  await sendHalf(exchange);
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

/** Answers only when the sandbox has fetched the artifact, however soon the call comes. */
export const onceWaitingForApproval =
  (service) =>
  async ({ response, forward }) => {
    await until(() => service.statuses().includes('WaitingForApproval'));
    send(response, await forward());
  };

/** Approves the request after the call has seen it wait. A timer could approve it unseen. */
export const approveOnceSeen =
  (service) =>
  async ({ response, forward }) => {
    const reply = await forward();
    if (JSON.parse(reply.body).status === 'WaitingForApproval')
      service.sandbox.approve(service.signings().at(-1).id);
    send(response, reply);
  };
