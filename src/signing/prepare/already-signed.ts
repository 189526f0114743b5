import { checkpoint, log, type Context } from '../../base/context.js';
import { SignstepError } from '../../base/errors.js';
import { sha256Of } from '../../base/files/content.js';
import { displayPath } from '../../base/files/paths.js';
import type { LocalFile } from '../../base/files/select.js';
import { option, setting } from '../../base/spelling.js';
import { listNames } from '../../base/text.js';
import {
  anyMatchesSigner,
  isFileTrusted,
  readNode,
  readTrust,
  type FileNode,
} from '../../inspect/index.js';
import type { SignPlan } from '../plan.js';

export interface SkippedFile extends FileNode {
  file: LocalFile;
  sha256: string;
}

/** The files that `already-signed: skip` leaves out: those that users' systems trust as they are. */
export async function findSigned(
  files: readonly LocalFile[],
  plan: SignPlan,
  context: Context,
): Promise<SkippedFile[]> {
  const { cwd, expectedSigners } = plan;
  const options = { ...(await readTrust(plan, 'gate')), signal: context.signal };
  const isExpected = ({ verdict }: FileNode): boolean =>
    anyMatchesSigner(verdict?.signatures ?? [], expectedSigners);
  const signed: SkippedFile[] = [];
  for (const [index, file] of files.entries()) {
    await checkpoint(index, context.signal);
    const node: FileNode = { ...(await readNode(file, options)), change: 'unchanged' };
    // No authority vouches for an APK or for a bare key, so only the user can.
    const [first] = node.verdict?.signatures ?? [];
    const isVouchedFor =
      first !== undefined && !first.trust && (!first.credentials || isExpected(node));
    if (!isFileTrusted(node) && !isVouchedFor) continue;
    signed.push({ ...node, file, sha256: await sha256Of(file, context.signal) });
  }
  const describe = ({ path, verdict }: FileNode): string =>
    `${displayPath(cwd, path)} (${verdict?.signatures[0]?.signer ?? ''})`;
  const names = listNames(signed.map(describe), 3);
  if (signed.length > 0) log(context, 'info', `Already signed, and not sent: ${names}`);
  // A vendor's file among ours is welcome, but must not pass for the whole release.
  if (expectedSigners.length > 0 && signed.length === files.length && !signed.some(isExpected)) {
    const message = `Every file is signed already, but none by ${option('expected-signer')}: ${names}.`;
    throw new SignstepError('verification', message, {
      hint: `Set ${setting('already-signed', 'sign')} to sign them again.`,
    });
  }
  return signed;
}
