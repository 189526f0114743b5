import { createHash } from 'node:crypto';
import { closeSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { Fault } from './fault.js';
import { isObject, isWebPage, parseJson, type Reply } from './reply.js';

export interface DownloadTarget {
  path: string;
  /** For progress reports. */
  name: string;
  stallMs?: number | undefined;
  /** Throws if a download of this size is not to be kept. */
  checkSize?: (bytes: number) => void;
  /** Whether a file that the server calls `fileName` needs a hash. */
  wantsHash?: (fileName: string | undefined) => boolean;
}

export interface Download {
  path: string;
  /** The server's name for the file. It is not safe to use as a path. */
  fileName: string | undefined;
  size: number;
  sha256: string | undefined;
  /** False where only the connection's end marked the answer's, so that a cut would not show. */
  isFramed: boolean;
}

const ERROR_MEMBERS = ['error', 'errors', 'message', 'title', 'detail'];
const LARGEST_ERROR_BYTES = 4096;

/** Writes an answer to a file, hashing on the way. */
export async function saveReply(reply: Reply, target: DownloadTarget): Promise<Download> {
  if (reply.status !== 200) throw new Fault('malformed', `the answer is HTTP ${reply.status}`);
  const fileName = dispositionName(reply.headers['content-disposition']);
  const mayBePage = /\.x?html?$/i.test(fileName ?? '');
  const hash = target.wantsHash?.(fileName) ? createHash('sha256') : undefined;
  target.checkSize?.(Number(reply.headers['content-length']) || 0);

  let size = 0;
  const file = openSync(target.path, 'w');
  try {
    await reply.consume((chunk) => {
      // The content type cannot be trusted, so a proxy's or a login page is known by its text.
      if (size === 0 && !mayBePage && isWebPage(chunk.toString('utf8', 0, 256))) {
        throw new Fault('malformed', 'the answer is a web page, not the file');
      }
      size += chunk.length;
      target.checkSize?.(size);
      hash?.update(chunk);
      writeFileSync(file, chunk);
    });
  } finally {
    closeSync(file);
  }
  if (size === 0) throw new Fault('malformed', 'the answer is empty');
  if (fileName === undefined && size <= LARGEST_ERROR_BYTES && isErrorReport(target.path)) {
    throw new Fault('malformed', 'the answer is an error report, not the file');
  }
  const isFramed = 'content-length' in reply.headers || 'transfer-encoding' in reply.headers;
  return { path: target.path, fileName, size, sha256: hash?.digest('hex'), isFramed };
}

function isErrorReport(path: string): boolean {
  const json = parseJson(readFileSync(path, 'utf8'));
  const members = Object.keys(isObject(json) ? json : {});
  return members.some((member) => ERROR_MEMBERS.includes(member.toLowerCase()));
}

/** The file name in a Content-Disposition header; `filename*` wins. */
export function dispositionName(header = ''): string | undefined {
  const values = new Map<string, string>();
  for (const match of header.matchAll(/([\w*-]+)\s*=\s*(?:"((?:\\.|[^"\\])*)"|([^;]*))/g)) {
    const [, key = '', quoted, bare = ''] = match;
    values.set(key.toLowerCase(), quoted?.replace(/\\(["\\])/g, '$1') ?? bare.trim());
  }
  const encoded = /^[\w-]*'[\w-]*'(.+)$/.exec(values.get('filename*') ?? '')?.[1];
  const bytes =
    encoded?.replace(/%([\da-f]{2})/gi, (_, hex: string) =>
      String.fromCharCode(parseInt(hex, 16)),
    ) ?? values.get('filename');
  if (!bytes) return undefined;
  // Node hands over a header's bytes as Latin-1, and most servers mean UTF-8.
  const utf8 = Buffer.from(bytes, 'latin1').toString();
  return utf8.includes('\ufffd') ? bytes : utf8;
}
