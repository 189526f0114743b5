// Writes the list of public roots: node scripts/make-roots.js <.NET SDK>/sdk/<version>/trustedroots
import { X509Certificate } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

const TARGET = new URL('../src/inspect/trust/roots.json', import.meta.url);
const LISTS = { code: 'codesignctl.pem', timestamp: 'timestampctl.pem' };
// Windows needs some roots of 1,024 bits for old signatures and timestamps. They are marked.
const LEAST_RSA_BITS = 1024;
const LEAST_RSA_BITS_TODAY = 2048;
// Windows distrusts these authorities, but the lists have no way to say so.
const DISTRUSTED = /WoSign|StartCom/i;

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder "trustedroots" of a .NET SDK.');

const roots = new Map();
for (const [usage, file] of Object.entries(LISTS)) {
  const text = fs.readFileSync(path.join(folder, file), 'utf8');
  for (const [pem] of text.matchAll(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g)) {
    const certificate = new X509Certificate(pem);
    const { subject, publicKey, fingerprint256 } = certificate;
    const rsaBits = publicKey.asymmetricKeyDetails.modulusLength;
    if (rsaBits < LEAST_RSA_BITS || DISTRUSTED.test(subject)) continue;
    const root = roots.get(fingerprint256) ?? {
      name:
        [certificate.toLegacyObject().subject.CN].flat().at(-1) ?? subject.replaceAll('\n', ', '),
      usages: [],
      from: new Date(certificate.validFrom).toISOString(),
      to: new Date(certificate.validTo).toISOString(),
      subject,
      ...(rsaBits < LEAST_RSA_BITS_TODAY && { rsaBits }),
      key: publicKey.export({ type: 'spki', format: 'der' }).toString('base64'),
    };
    root.usages.push(usage);
    roots.set(fingerprint256, root);
  }
}
// A line for each root, so that a renewal shows which ones came and went.
const lines = [...roots.values()].map((root) => JSON.stringify(root)).sort();
fs.writeFileSync(TARGET, `[\n${lines.join(',\n')}\n]\n`);
console.log(`Wrote ${lines.length} roots.`);
