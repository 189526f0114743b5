import { messageOf, SignstepError, systemCode } from '../../base/errors.js';

export type FaultKind =
  /** The service cannot have acted: it never got the whole request. */
  | 'unsent'
  /** The host's name is not known, which is more often a typing mistake than an outage. */
  | 'unknown-host'
  /** The request went out, and its answer was lost, cut or late. */
  | 'broken'
  /** The answer is not what the route promises. */
  | 'malformed'
  /** The answer has an error status. */
  | 'status'
  /** It will be the same next time. */
  | 'lasting';

export interface FaultDetails {
  status?: number | undefined;
  retryAfterMs?: number | undefined;
  hint?: string | undefined;
  mayHaveActed?: boolean | undefined;
  /** Set on a lasting fault that kept the connection from being made. */
  unconnected?: boolean | undefined;
}

/** Why one attempt failed. It never leaves the retry loop, which turns it into a SignstepError. */
export class Fault extends Error {
  constructor(
    readonly kind: FaultKind,
    reason: string,
    readonly details: FaultDetails = {},
  ) {
    super(reason);
  }

  get isUnreached(): boolean {
    return ['unsent', 'unknown-host'].includes(this.kind) || this.details.unconnected === true;
  }
}

/** The error of a call whose last attempt never got to the server. */
export class UnreachedError extends SignstepError {}

const BAD_CERTIFICATE = /CERT|SELF_SIGNED|^UNABLE_TO_|^INVALID_(CA|PURPOSE)$|^HOSTNAME_MISMATCH$/;
const NOT_TLS = /wrong version number|packet length too long|unsupported protocol/i;

/** Sorts an error of the network. `sent` says whether the whole request had gone out. */
export function networkFault(error: unknown, sent: boolean): Fault {
  const code = systemCode(error) ?? '';
  const message = messageOf(error).trim();
  if (BAD_CERTIFICATE.test(code)) {
    return new Fault('lasting', `the server's TLS certificate was not accepted (${message})`, {
      hint: "Check the address. For a private authority or an inspecting proxy, name its certificate's PEM file in NODE_EXTRA_CA_CERTS.",
      unconnected: true,
    });
  }
  if (NOT_TLS.test(message)) {
    return new Fault('lasting', 'the server does not speak TLS at that address', {
      hint: 'Check the address and its port.',
      unconnected: true,
    });
  }
  const proxyStatus = /^tunneling socket .*statusCode=(40[137])$/.exec(message)?.[1];
  if (proxyStatus) {
    return new Fault('lasting', `the proxy refused the connection (HTTP ${proxyStatus})`, {
      hint: 'Check the address and credentials in HTTPS_PROXY, or list the host in NO_PROXY.',
      unconnected: true,
    });
  }
  if (code === 'ENOTFOUND') {
    return new Fault('unknown-host', `the host was not found (${message})`, {
      hint: 'Check the address, and the proxy settings of this machine.',
    });
  }
  return sent
    ? new Fault('broken', `the connection broke before the whole answer came (${message})`)
    : new Fault('unsent', `the request could not be sent (${message})`);
}
