import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import * as v from 'valibot';
import { LIMITS } from '../../base/limits.js';
import { formatBytes } from '../../base/text.js';
import { Fault, networkFault } from './fault.js';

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
        const cut = (error: unknown): void => reject(networkFault(error, true));
        if (response.destroyed) cut('closed early');
        response.on('error', cut);
        response.on('close', () => cut('closed early'));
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

export function isObject(json: unknown): json is Record<string, unknown> {
  return typeof json === 'object' && json !== null;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The answer as `schema` describes it. Anything else is a fault. */
export function parseReply<T>(text: string, schema: v.GenericSchema<unknown, T>): T {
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

export async function readJson<T>(reply: Reply, schema: v.GenericSchema<unknown, T>): Promise<T> {
  return parseReply(await readText(reply), schema);
}
