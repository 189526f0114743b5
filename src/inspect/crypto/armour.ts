/** A block of PEM, or of OpenPGP's armour, which adds headers and a checksum to it. */
export interface ArmouredBlock {
  label: string;
  bytes: Buffer;
}

const DASHES = '-----';
/** The checksum says nothing that a signature does not, and RFC 9580 has readers ignore it. */
const HEADER_OR_CHECKSUM = /:|^=.{4}$/;

/** The whole blocks in `text`, whatever is around them. */
export function readBlocks(text: string): ArmouredBlock[] {
  const pieces = text.split(DASHES);
  const blocks: ArmouredBlock[] = [];
  for (const [index, piece] of pieces.entries()) {
    if (!piece.startsWith('BEGIN ')) continue;
    const label = piece.slice('BEGIN '.length);
    if (pieces[index + 2] !== `END ${label}`) continue;
    const lines = (pieces[index + 1] ?? '').split(/[\r\n]/);
    const base64 = lines.filter((line) => !HEADER_OR_CHECKSUM.test(line.trim())).join('');
    blocks.push({ label, bytes: Buffer.from(base64, 'base64') });
  }
  return blocks;
}
