// Decides whether `already-signed: skip` may leave a file as it is.
import { findFormat } from '../formats/all.js';
import { isFileTrusted } from '../report.js';
import { readNode, type InputFile, type TreeOptions } from '../tree.js';
import { hasExpectedSigner } from '../trust/signer.js';

export interface ExistingSignature {
  signer: string;
  isByExpectedSigner: boolean;
  /** The gate fails such a signature, which ends with its certificate. */
  lacksTimestamp: boolean;
}

/** Returns undefined unless users' systems trust the file as it is. */
export async function findTrustedSignature(
  file: InputFile,
  expectedSigners: readonly string[],
  options: Omit<TreeOptions, 'scratch'>,
): Promise<ExistingSignature | undefined> {
  const node = await readNode(file, options);
  const { signatures = [], format } = node.verdict ?? {};
  const [first] = signatures;
  if (!first) return undefined;
  const isByExpectedSigner = hasExpectedSigner(signatures, expectedSigners);
  // No authority vouches for an APK or for a bare key, so only the user can.
  const isVouchedFor = !first.trust && (!first.credentials || isByExpectedSigner);
  if (!isFileTrusted(node) && !isVouchedFor) return undefined;
  const lacksTimestamp =
    findFormat(format)?.needsTimestamp === true &&
    first.timestamp === null &&
    first.stamp !== 'unchecked' &&
    !first.selfSigned;
  return { signer: first.signer, isByExpectedSigner, lacksTimestamp };
}
