import { isAscii } from 'node:buffer';
import { StringDecoder } from 'node:string_decoder';
import { getSystemCode } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import { decodeCodePage, decodeText } from '../../base/text-file.js';
import { verifyDigests, readSignedDigests, type SignedDigest } from '../crypto/authenticode.js';
import {
  findLast,
  isSameBytes,
  sliceBytes,
  readHead,
  streamAll,
  type Bytes,
  type Reader,
} from '../reader.js';
import {
  createBrokenError,
  BYTES_FOLLOW,
  CONTENT_CHANGED,
  createMalformedError,
  createUncheckedError,
  createOversizedError,
  VerificationError,
  type Defect,
  type Signature,
} from '../verdict.js';
import { AUTHENTICODE, type FileFormat } from './format.js';

/** What stands before and after each line of a signature block. */
export interface CommentStyle {
  open: string;
  close: string;
}

const STYLES: [extension: RegExp, style: CommentStyle][] = [
  [/\.(?:ps1|psm1|psd1)$/i, { open: '# ', close: '' }],
  [/\.(?:ps1xml|psc1|cdxml)$/i, { open: '<!-- ', close: ' -->' }],
  [/\.mof$/i, { open: '/* ', close: ' */' }],
];

/** Returns the style for a file that PowerShell signs, and undefined for any other. */
function findCommentStyle(name: string): CommentStyle | undefined {
  return STYLES.find(([extension]) => extension.test(name))?.[1];
}

// A script is hashed as UTF-16, with its byte order mark, whatever it is saved as.

async function detectEncoding(script: Bytes): Promise<{ block: BlockEncoding; hasMark: boolean }> {
  const head = await readHead(script, 3);
  const mark = head.toString('hex');
  if (mark.startsWith('feff'))
    throw createUncheckedError('scripts in big-endian UTF-16 are not supported');
  const isUtf16 = mark.startsWith('fffe') || head[1] === 0;
  return { block: isUtf16 ? 'utf16le' : 'latin1', hasMark: /^(fffe|efbbbf)/.test(mark) };
}

async function* fromUtf8(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const decoder = new StringDecoder('utf8');
  for await (const chunk of chunks) yield Buffer.from(decoder.write(chunk), 'utf16le');
  yield Buffer.from(decoder.end(), 'utf16le');
}

async function* fromWindows1252(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  for await (const chunk of chunks) yield Buffer.from(decodeCodePage(chunk, 1252), 'utf16le');
}

async function isValidUtf8(chunks: AsyncIterable<Buffer>): Promise<boolean> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  try {
    for await (const chunk of chunks) decoder.decode(chunk, { stream: true });
    decoder.decode();
    return true;
  } catch (error) {
    if (getSystemCode(error) === 'ERR_ENCODING_INVALID_ENCODED_DATA') return false;
    throw error;
  }
}

async function isAllAscii(chunks: AsyncIterable<Buffer>): Promise<boolean> {
  for await (const chunk of chunks) if (!isAscii(chunk)) return false;
  return true;
}

const BEGIN = 'SIG # Begin signature block';
const END = 'SIG # End signature block';

/** How the block is stored. It is ASCII, so `latin1` serves for UTF-8 and for code pages. */
export type BlockEncoding = 'latin1' | 'utf16le';

export interface SignatureBlock {
  /** Where the signed text ends, which is before the line break that opens the block. */
  start: number;
  blob: Buffer;
}

/** Reads the script's last signature block. An earlier one is part of the signed text. */
async function readBlock(
  reader: Reader,
  { open, close }: CommentStyle,
  encoding: BlockEncoding,
): Promise<SignatureBlock | undefined> {
  const encode = (text: string): Buffer => Buffer.from(text, encoding);
  const beginLine = open + BEGIN + close;
  const endLine = open + END + close;
  const lineFeedAt = await findLast(reader, [
    encode(`\n${beginLine}\r`),
    encode(`\n${beginLine}\n`),
  ]);
  if (lineFeedAt === undefined) return undefined;

  const start = Math.max(lineFeedAt - encode('\r').length, 0);
  const bytes = await reader.read(
    start,
    Math.min(reader.size - start, LIMITS.scriptSignatureBytes),
  );
  const text = bytes.toString(encoding);
  const endLineAt = text.indexOf(`\n${endLine}`);
  if (endLineAt === -1) {
    throw bytes.length === LIMITS.scriptSignatureBytes
      ? createOversizedError()
      : createBrokenError('the signature block has no end');
  }
  const block = text.slice(0, endLineAt + `\n${endLine}\r\n`.length);
  if (/(?<!\r)\n/.test(block) || !block.endsWith('\r\n')) {
    throw createBrokenError(
      'the lines of the signature block do not all end in CRLF, as Windows needs',
    );
  }
  if (start + encode(block).length < reader.size) throw createBrokenError(BYTES_FOLLOW);

  const base64 = block
    .split('\r\n')
    .slice(2, -2)
    .map((line) => {
      const data = line.slice(open.length, line.length - close.length);
      if (line !== open + data + close)
        throw createBrokenError('the signature block holds other text');
      return data;
    })
    .join('');
  const blob = Buffer.from(base64, 'base64');
  // Node skips what is not base64, and PowerShell would run it.
  if (blob.toString('base64') !== base64) throw createMalformedError();
  return { start, blob };
}

async function checkScript(reader: Reader): Promise<Signature[]> {
  const style = findCommentStyle(reader.name);
  if (!style) throw createUncheckedError('it is not a PowerShell script');
  const encoding = await detectEncoding(reader);
  const block = await readBlock(reader, style, encoding.block);
  if (!block) return [];
  const signedDigests = await readSignedDigests([block.blob], 'other');
  const streamText = (): AsyncGenerator<Buffer> => reader.stream([[0, block.start]]);
  if (encoding.block === 'latin1')
    await checkNarrowText(signedDigests, streamText, encoding.hasMark);
  else if (!(await verifyDigests(signedDigests, streamText())))
    throw createBrokenError(CONTENT_CHANGED);
  return signedDigests.map(({ signature }) => signature);
}

async function checkNarrowText(
  signedDigests: SignedDigest[],
  text: () => AsyncGenerator<Buffer>,
  hasByteOrderMark: boolean,
): Promise<void> {
  if (await verifyDigests(signedDigests, fromUtf8(text()))) {
    if (await isValidUtf8(text())) return;
    // Every invalid byte decodes to the same character, so the digest does not tell them apart.
    throw createUncheckedError('it was signed as UTF-8, but has bytes that are not');
  }
  if (hasByteOrderMark || (await isAllAscii(text()))) throw createBrokenError(CONTENT_CHANGED);
  // Without a byte order mark, Windows may read the text in the signing machine's code page.
  if (await verifyDigests(signedDigests, fromWindows1252(text()))) return;
  throw createBrokenError(
    `${CONTENT_CHANGED}, read as UTF-8 or as Windows-1252 (it has no byte order mark)`,
  );
}

const BLOCK_START = /^(# |<!-- |\/\* )SIG # Begin signature block/;
const BLOCK_END = /^(# |<!-- |\/\* )SIG # End signature block/;

/** Whether the signed text is the one that was sent. An old signature may be kept or dropped. */
async function hasSameScript(sent: Reader, signed: Reader): Promise<boolean> {
  const signedText = await getScriptBytes(signed);
  if (await isSameBytes(sent, signedText)) return true;
  // The old signature may be damaged, which is a reason to sign again.
  const sentText = await getScriptBytes(sent).catch((error: unknown) => {
    if (error instanceof VerificationError) return sent;
    throw error;
  });
  if (await isSameBytes(sentText, signedText)) return true;

  if (Math.max(sent.size, signedText.size) > LIMITS.wholeFileBytes) return false;
  const before = stripSignatureBlock(await splitLines(sent))
    .join('\n')
    .trimEnd();
  const after = (await splitLines(signedText)).join('\n').trimEnd();
  if (before !== after) return false;
  throw createUncheckedError(
    'its text is the same, but its encoding or its line ends were changed',
  );
}

async function getScriptBytes(script: Reader): Promise<Bytes> {
  const style = findCommentStyle(script.name);
  if (!style) throw createUncheckedError('it is not a PowerShell script');
  const block = await readBlock(script, style, (await detectEncoding(script)).block);
  return sliceBytes(script, [[0, block?.start ?? script.size]]);
}

async function splitLines(text: Bytes): Promise<string[]> {
  return decodeText(await text.read(0, text.size)).text.split(/\r?\n/);
}

function stripSignatureBlock(lines: string[]): string[] {
  const start = lines.findLastIndex((line) => BLOCK_START.test(line));
  const end = lines.findLastIndex((line) => BLOCK_END.test(line));
  return start === -1 || end < start ? lines : lines.toSpliced(start, end + 1 - start);
}

/** Without a byte order mark, Windows reads a script in the code page of the user's machine. */
async function findDefects(script: Reader): Promise<Defect[]> {
  const { block, hasMark } = await detectEncoding(script);
  if (hasMark || block === 'utf16le') return [];
  if (await isAllAscii(streamAll(script))) return [];
  const text =
    'it has non-ASCII text and no byte order mark, so its signature is invalid on machines with another code page. Save it as UTF-8 with a byte order mark.';
  return [{ text, comesWithSigning: true }];
}

export const powershell: FileFormat = {
  title: 'a PowerShell script',
  extensions: /\.ps(1|m1|d1|1xml)$/i,
  element: 'powershell-file',
  ...AUTHENTICODE,
  // A script has no mark of its own.
  detect: ({ name, isZip }) => !isZip && findCommentStyle(name) !== undefined,
  verify: checkScript,
  isSameContent: hasSameScript,
  defects: findDefects,
};
