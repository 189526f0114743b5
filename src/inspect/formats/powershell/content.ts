import { decodeText } from '../../../base/text-file.js';
import { isSameBytes, partOf } from '../content.js';
import { notChecked, SignatureProblem } from '../problem.js';
import type { Content, Reader } from '../reader.js';
import { readBlock } from './block.js';
import { commentStyleOf } from './comment-style.js';
import { encodingOf } from './text.js';

const MOST_DECODED_BYTES = 32 * 1024 ** 2;
const BLOCK_START = /^(# |<!-- |\/\* )SIG # Begin signature block/;
const BLOCK_END = /^(# |<!-- |\/\* )SIG # End signature block/;

/** Whether the signed text is the one that was sent. An old signature may be kept or dropped. */
export async function hasSameScript(sent: Reader, signed: Reader): Promise<boolean> {
  const signedText = await textOf(signed);
  if (await isSameBytes(sent, signedText)) return true;
  // The old signature may be damaged, which is a reason to sign again.
  const sentText = await textOf(sent).catch((error: unknown) => {
    if (error instanceof SignatureProblem) return sent;
    throw error;
  });
  if (await isSameBytes(sentText, signedText)) return true;

  if (Math.max(sent.size, signedText.size) > MOST_DECODED_BYTES) return false;
  const before = withoutBlock(await linesOf(sent))
    .join('\n')
    .trimEnd();
  const after = (await linesOf(signedText)).join('\n').trimEnd();
  if (before !== after) return false;
  throw notChecked('its text is the same, but its encoding or its line ends were changed');
}

async function textOf(script: Reader): Promise<Content> {
  const style = commentStyleOf(script.name);
  if (!style) throw notChecked('it is not a PowerShell script');
  const block = await readBlock(script, style, (await encodingOf(script)).block);
  return partOf(script, [[0, block?.start ?? script.size]]);
}

async function linesOf(text: Content): Promise<string[]> {
  return decodeText(await text.read(0, text.size)).text.split(/\r?\n/);
}

function withoutBlock(lines: string[]): string[] {
  const start = lines.findLastIndex((line) => BLOCK_START.test(line));
  const end = lines.findLastIndex((line) => BLOCK_END.test(line));
  return start === -1 || end < start ? lines : lines.toSpliced(start, end + 1 - start);
}
