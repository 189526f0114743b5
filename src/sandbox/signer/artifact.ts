import { applyConfiguration } from '../configuration/apply.js';
import type { Configuration } from '../configuration/parse.js';
import { Archive } from './archive.js';
import { type NamedFile, signAuthenticode, takesAuthenticode } from './authenticode.js';
import { detachedSignature } from './cms.js';
import type { SigningKey } from './key.js';
import { isZip, type ZipEntry } from './zip-read.js';

// Signatures are made in the thread pool; a few at a time keep it busy.
const BATCH_SIZE = 32;

export interface Signed {
  content: Buffer;
  /** How many signatures count against the quota. */
  signatures: number;
}

export async function signArtifact(
  file: NamedFile,
  key: SigningKey,
  configuration: Configuration | undefined,
  parameters: Record<string, string>,
): Promise<Signed> {
  if (configuration) return applyConfiguration(configuration, parameters, file, key);
  if (takesAuthenticode(file)) return { content: await signAuthenticode(key, file), signatures: 1 };
  if (isZip(file.content)) return signEveryFile(await Archive.open(file.content), key);
  throw new Error(
    `${file.path} is not a PE file, a PowerShell script or a zip. ` +
      'Send it in a zip, and the sandbox adds a detached signature for it.',
  );
}

async function signEveryFile(archive: Archive, key: SigningKey): Promise<Signed> {
  const sign = async (file: ZipEntry): Promise<Buffer> =>
    takesAuthenticode(file) ? signAuthenticode(key, file) : detachedSignature(key, file.content);
  const all = archive.files();
  // The detached signatures of an earlier signing are replaced, not signed in their turn.
  const replaced = new Set(all.filter((file) => !takesAuthenticode(file)).map(signaturePath));
  const files = all.filter(({ path }) => !replaced.has(path));

  for (let start = 0; start < files.length; start += BATCH_SIZE) {
    const batch = files.slice(start, start + BATCH_SIZE);
    const results = await Promise.all(batch.map(async (file) => [file, await sign(file)] as const));
    for (const [file, result] of results) {
      if (takesAuthenticode(file)) archive.replace(file, result);
      else archive.add(signaturePath(file), result, file);
    }
  }
  return { content: await archive.close(), signatures: files.length };
}

function signaturePath({ path }: ZipEntry): string {
  return `${path}.p7s`;
}
