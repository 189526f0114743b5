import { type Claim, claimsFit, readClaims } from '../authenticode.js';
import { broken, CONTENT_CHANGED, notChecked } from '../findings.js';
import { readHead, type Source } from '../source.js';
import type { Signature } from '../verdict.js';
import { readBlock } from './block.js';
import { commentStyleOf } from './comment-style.js';
import { fromUtf8, fromWindows1252, isAllAscii, isValidUtf8 } from './text.js';

export async function checkScript(source: Source, name: string): Promise<Signature[]> {
  const style = commentStyleOf(name);
  if (!style) throw notChecked('it is not a PowerShell script');
  const head = await readHead(source, 3);
  const mark = head.toString('hex');
  if (mark.startsWith('feff')) throw notChecked('scripts in big-endian UTF-16 are not supported');
  const isUtf16 = mark.startsWith('fffe') || head[1] === 0;

  const block = await readBlock(source, style, isUtf16 ? 'utf16le' : 'latin1');
  if (!block) return [];
  const claims = await readClaims([block.blob], 'other');
  const text = (): AsyncGenerator<Buffer> => source.stream([[0, block.start]]);
  if (!isUtf16) await checkNarrowText(claims, text, mark === 'efbbbf');
  else if (!(await claimsFit(claims, text()))) throw broken(CONTENT_CHANGED);
  return claims.map(({ signature }) => signature);
}

async function checkNarrowText(
  claims: Claim[],
  text: () => AsyncGenerator<Buffer>,
  hasByteOrderMark: boolean,
): Promise<void> {
  if (await claimsFit(claims, fromUtf8(text()))) {
    if (await isValidUtf8(text())) return;
    // Every invalid byte decodes to the same character, so the digest does not tell them apart.
    throw notChecked('it was signed as UTF-8, but has bytes that are not');
  }
  if (hasByteOrderMark || (await isAllAscii(text()))) throw broken(CONTENT_CHANGED);
  // Without a byte order mark, Windows may read the text in the signing machine's code page.
  if (await claimsFit(claims, fromWindows1252(text()))) return;
  throw broken(`${CONTENT_CHANGED}, read as UTF-8 or as Windows-1252 (it has no byte order mark)`);
}
