// A manifest's lines are wrapped by bytes, so its text is handled as Latin-1: a character a byte.
import { createDetachedSignature } from './cms.js';
import { DIGESTS, hashOf, type Digest, type SigningKey } from './key.js';
import { Archive } from './zip.js';

const MANIFEST = 'META-INF/MANIFEST.MF';
const SIGNER = 'META-INF/SIGNSTEP';
const NEW_MANIFEST = 'Manifest-Version: 1.0';

/** The unwrapped lines of a manifest: its main section, and each other section by its `Name` line. */
interface Manifest {
  main: string[];
  sections: Map<string, string[]>;
}

export function removeJarSignatures(archive: Archive): void {
  archive.remove(/^META-INF\/(SIG-[^/]*|[^/]*\.(SF|RSA|DSA|EC))$/i);
}

/** Returns the JAR with a signature over every entry, in place of any that it had. */
export async function signJar(
  key: SigningKey,
  content: Buffer,
  digest: Digest = DIGESTS.sha256,
): Promise<Buffer> {
  const archive = await Archive.open(content);
  removeJarSignatures(archive);
  const manifestFile = archive.find(MANIFEST) ?? archive.add(MANIFEST, Buffer.from(NEW_MANIFEST));
  const { main, sections } = parseManifest(manifestFile.content);
  const digestLine = (bytes: Buffer, suffix = ''): string => {
    const algorithm = digest.name.replace('sha', 'SHA-');
    return `${algorithm}-Digest${suffix}: ${hashOf(digest, bytes).toString('base64')}`;
  };

  for (const entry of archive.listAll()) {
    if (entry === manifestFile || entry.path.endsWith('/')) continue;
    const name = `Name: ${Buffer.from(entry.path).toString('latin1')}`;
    sections.set(name, [...(sections.get(name) ?? []), digestLine(entry.content)]);
  }
  const mainSection = writeSection(main);
  const written = Array.from(sections, ([name, lines]) => ({
    name,
    bytes: writeSection([name, ...lines]),
  }));
  const manifest = Buffer.concat([mainSection, ...written.map(({ bytes }) => bytes)]);
  const signatureFile = Buffer.concat([
    writeSection([
      'Signature-Version: 1.0',
      digestLine(manifest, '-Manifest'),
      digestLine(mainSection, '-Manifest-Main-Attributes'),
    ]),
    ...written.map(({ name, bytes }) => writeSection([name, digestLine(bytes)])),
  ]);

  const blockPath = key.type === 'Rsa' ? `${SIGNER}.RSA` : `${SIGNER}.EC`;
  archive.replace(manifestFile, manifest);
  archive.add(`${SIGNER}.SF`, signatureFile);
  archive.add(blockPath, await createDetachedSignature(key, signatureFile, { digest }));
  // Java finds the signature of a JAR that it reads as a stream only at its start.
  archive.moveToFront(['META-INF/', manifestFile.path, `${SIGNER}.SF`, blockPath]);
  return archive.close();
}

/** Leaves out the digests of an earlier signing, and the sections that held nothing else. */
function parseManifest(content: Buffer): Manifest {
  const text = content.toString('latin1').replace(/\r\n?/g, '\n').replaceAll('\n ', '');
  const [main = [], ...others] = text
    .split(/\n{2,}/)
    .map((section) => section.split('\n').filter((line) => line !== ''));
  const sections = new Map<string, string[]>();
  for (const [name = '', ...lines] of others) {
    const kept = lines.filter((line) => !/^[\w-]+-Digest: /i.test(line));
    if (kept.length > 0) sections.set(name, [...(sections.get(name) ?? []), ...kept]);
  }
  return { main, sections };
}

/** A line holds at most 72 bytes, and goes on after a space in the next. */
function writeSection(lines: string[]): Buffer {
  const wrapped = lines.map((line) => `${line.replace(/.{69}(?=.)/g, '$&\r\n ')}\r\n`);
  return Buffer.from(`${wrapped.join('')}\r\n`, 'latin1');
}
