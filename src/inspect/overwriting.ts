import { haveSameBytes, type NamedFile } from '../base/files/content.js';
import { statIfThere } from '../base/files/walk.js';
import { isSignatureFile } from './pairing.js';

/** Why a file that the service added may not go to `target`. A signature may replace a signature. */
export async function whyNotOverwrite(
  target: string,
  added: NamedFile,
  isSignature: boolean,
  signal: AbortSignal,
): Promise<string | undefined> {
  const stats = statIfThere(target);
  if (!stats?.isFile()) return undefined;
  const existing = { path: target, name: added.name, size: stats.size };
  if (await haveSameBytes(existing, added)) return undefined;
  if (isSignature && (await isSignatureFile(existing, signal))) return undefined;
  return `The result adds ${added.name}, which would overwrite a file that was not sent.`;
}
