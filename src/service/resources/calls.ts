import { decodeText } from '../../base/text-file.js';
import type { ApiConnection } from '../connection.js';
import { Fault } from '../http/fault.js';
import { isWebPage, readBytes } from '../http/reply.js';
import type { CertificateFormat } from './shapes.js';

export const LOOK_ON_SITE = 'Look on the SignPath site before trying again.';

/** A POST that must not happen twice, such as one that creates something. */
export function postOnce(
  api: ApiConnection,
  what: string,
  path: string,
  json?: object,
): Promise<void> {
  return api.run({ what, method: 'POST', path, json, whereToLook: LOOK_ON_SITE });
}

/** A POST that sets a state, and so does no harm when it is repeated. */
export function postState(
  api: ApiConnection,
  what: string,
  path: string,
  json?: object,
): Promise<void> {
  return api.run({ what, method: 'POST', path, json, repeatable: true });
}

export function activation<Key extends string[]>(
  api: ApiConnection,
  noun: string,
  pathOf: (...key: Key) => string,
): Record<'activate' | 'deactivate', (...key: Key) => Promise<void>> {
  return {
    activate: (...key) => postState(api, `Activating the ${noun}`, `${pathOf(...key)}/Activate`),
    deactivate: (...key) =>
      postState(api, `Deactivating the ${noun}`, `${pathOf(...key)}/Deactivate`),
  };
}

/** A small file. A proxy's or a login page must not pass for it. */
export function readDocument(
  api: ApiConnection,
  what: string,
  path: string,
  accept?: string,
): Promise<Uint8Array> {
  return api.send({ what, path, accept }, async (reply) => {
    const bytes = await readBytes(reply);
    if (bytes.length > 0 && !isWebPage(bytes.toString('utf8', 0, 256))) return bytes;
    throw new Fault('malformed', `the answer is ${bytes.length > 0 ? 'a web page' : 'empty'}`);
  });
}

export async function readXml(api: ApiConnection, what: string, path: string): Promise<string> {
  return decodeText(Buffer.from(await readDocument(api, what, path, 'application/xml'))).text;
}

/** Certificates, policies and requests all offer the same three files. */
export function certificateFiles(
  api: ApiConnection,
  owner: string,
): {
  x509: (format?: CertificateFormat) => Promise<Uint8Array>;
  chain: (format?: CertificateFormat) => Promise<Uint8Array>;
  gpg: () => Promise<Uint8Array>;
} {
  const accept = (der: string, format?: CertificateFormat): string | undefined =>
    format && (format === 'pem' ? 'application/x-pem-file' : der);
  const path = `${owner}/X509Certificate`;
  return {
    x509: (format) =>
      readDocument(api, 'Reading the certificate', path, accept('application/pkix-cert', format)),
    chain: (format) =>
      readDocument(
        api,
        'Reading the certificate chain',
        `${path}/Chain`,
        accept('application/x-pkcs7-certificates', format),
      ),
    gpg: () => readDocument(api, 'Reading the GPG key', `${owner}/GpgPublicKey`),
  };
}
