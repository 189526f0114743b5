import { readFileSync, writeFileSync } from 'node:fs';
import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import contentDisposition from 'content-disposition';
import * as v from 'valibot';
import { tryOrUndefined } from '../../base/errors.js';
import { withFile } from '../../base/files/content.js';
import { LIMITS } from '../../base/limits.js';
import { isObject, parseJson } from '../../base/text-file.js';
import { formatBytes } from '../../base/text.js';
import { Fault, toNetworkFault } from './retry.js';

export interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
  /** Hands over the body piece by piece, and fails if it is cut. */
  consume(onChunk: (chunk: Buffer) => void): Promise<void>;
}

export function toReply(response: IncomingMessage, onBytes: (total: number) => void): Reply {
  let total = 0;
  return {
    status: response.statusCode ?? 0,
    headers: response.headers,
    consume: (onChunk) =>
      new Promise((resolve, reject) => {
        const onCutOff = (error: unknown): void => reject(toNetworkFault(error, true));
        if (response.destroyed) onCutOff('closed early');
        response.on('error', onCutOff);
        response.on('close', () => onCutOff('closed early'));
        response.on('end', resolve);
        response.on('data', (chunk: Buffer) => {
          try {
            onChunk(chunk);
            total += chunk.length;
            onBytes(total);
          } catch (error) {
            reject(error);
            response.destroy();
          }
        });
      }),
  };
}

export async function readBytes(reply: Reply): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  await reply.consume((chunk) => {
    size += chunk.length;
    if (size > LIMITS.replyBytes) {
      const limit = formatBytes(LIMITS.replyBytes);
      throw new Fault('lasting', `the answer is larger than the limit of ${limit} for a reply`, {
        hint: 'Check that the address is that of the service.',
      });
    }
    chunks.push(chunk);
  });
  return Buffer.concat(chunks);
}

export async function readText(reply: Reply): Promise<string> {
  return new TextDecoder().decode(await readBytes(reply));
}

export function isWebPage(start: string): boolean {
  return /^\s*<(!doctype html|html|head|body|title|meta|h[1-3]|p|div|center|pre)[\s>]/i.test(start);
}

/** Returns the answer as `schema` describes it. Anything else is a fault. */
export async function readJson<T>(reply: Reply, schema: v.GenericSchema<unknown, T>): Promise<T> {
  const text = await readText(reply);
  const json = parseJson(text);
  if (json === undefined) {
    if (text.trim() === '') throw new Fault('malformed', 'the answer is empty, not JSON');
    const kind = isWebPage(text) ? 'a web page' : 'other text';
    throw new Fault('malformed', `the answer is ${kind}, not JSON`);
  }
  const result = v.safeParse(schema, json);
  if (result.success) return result.output;
  const member = v.getDotPath(result.issues[0]) ?? 'object';
  throw new Fault('malformed', `the answer has no valid ${member}`);
}

export interface DownloadTarget {
  path: string;
  /** The name for progress reports. */
  name: string;
  stallMs?: number | undefined;
  /** Throws if a download of this size is not to be kept. */
  checkSize?: (bytes: number) => void;
}

export interface Download {
  path: string;
  /** The server's name for the file. It is not safe to use as a path. */
  fileName: string | undefined;
  size: number;
  /**
   * Whether the answer had a length or chunks. If only the connection's end marked its end, a cut
   * would not show.
   */
  isFramed: boolean;
}

const ERROR_MEMBERS = ['error', 'errors', 'message', 'title', 'detail'];
const LARGEST_ERROR_BYTES = 4096;

/** Writes an answer to a file. */
export async function saveReply(reply: Reply, target: DownloadTarget): Promise<Download> {
  if (reply.status !== 200) throw new Fault('malformed', `the answer is HTTP ${reply.status}`);
  const fileName = readDispositionName(reply.headers['content-disposition']);
  const mayBePage = /\.x?html?$/i.test(fileName ?? '');
  target.checkSize?.(Number(reply.headers['content-length']) || 0);

  let size = 0;
  await withFile(target.path, 'w', (file) =>
    reply.consume((chunk) => {
      // The content type cannot be trusted, so a proxy's or a login page is known by its text.
      if (size === 0 && !mayBePage && isWebPage(chunk.toString('utf8', 0, 256))) {
        throw new Fault('malformed', 'the answer is a web page, not the file');
      }
      size += chunk.length;
      target.checkSize?.(size);
      writeFileSync(file, chunk);
    }),
  );
  if (size === 0) throw new Fault('malformed', 'the answer is empty');
  if (fileName === undefined && size <= LARGEST_ERROR_BYTES && isErrorReport(target.path)) {
    throw new Fault('malformed', 'the answer is an error report, not the file');
  }
  const isFramed = 'content-length' in reply.headers || 'transfer-encoding' in reply.headers;
  return { path: target.path, fileName, size, isFramed };
}

function isErrorReport(path: string): boolean {
  const json = parseJson(readFileSync(path, 'utf8'));
  const members = Object.keys(isObject(json) ? json : {});
  return members.some((member) => ERROR_MEMBERS.includes(member.toLowerCase()));
}

/** Returns the file name in a Content-Disposition header, if that is well-formed and has one. */
export function readDispositionName(header = ''): string | undefined {
  return tryOrUndefined(() => contentDisposition.parse(header).parameters.filename);
}
