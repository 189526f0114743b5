import { digestsFit, readSignedDigests, type SignedDigest } from '../authenticode.js';
import { broken, CONTENT_CHANGED, notChecked } from '../problem.js';
import type { Reader } from '../reader.js';
import type { Signature } from '../verdict.js';
import { readBlock } from './block.js';
import { commentStyleOf } from './comment-style.js';
import { encodingOf, fromUtf8, fromWindows1252, isAllAscii, isValidUtf8 } from './text.js';

export async function checkScript(reader: Reader): Promise<Signature[]> {
  const style = commentStyleOf(reader.name);
  if (!style) throw notChecked('it is not a PowerShell script');
  const encoding = await encodingOf(reader);
  const block = await readBlock(reader, style, encoding.block);
  if (!block) return [];
  const signedDigests = await readSignedDigests([block.blob], 'other');
  const text = (): AsyncGenerator<Buffer> => reader.stream([[0, block.start]]);
  if (encoding.block === 'latin1') await checkNarrowText(signedDigests, text, encoding.hasMark);
  else if (!(await digestsFit(signedDigests, text()))) throw broken(CONTENT_CHANGED);
  return signedDigests.map(({ signature }) => signature);
}

async function checkNarrowText(
  signedDigests: SignedDigest[],
  text: () => AsyncGenerator<Buffer>,
  hasByteOrderMark: boolean,
): Promise<void> {
  if (await digestsFit(signedDigests, fromUtf8(text()))) {
    if (await isValidUtf8(text())) return;
    // Every invalid byte decodes to the same character, so the digest does not tell them apart.
    throw notChecked('it was signed as UTF-8, but has bytes that are not');
  }
  if (hasByteOrderMark || (await isAllAscii(text()))) throw broken(CONTENT_CHANGED);
  // Without a byte order mark, Windows may read the text in the signing machine's code page.
  if (await digestsFit(signedDigests, fromWindows1252(text()))) return;
  throw broken(`${CONTENT_CHANGED}, read as UTF-8 or as Windows-1252 (it has no byte order mark)`);
}
