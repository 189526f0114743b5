import type { IncomingMessage } from 'node:http';
import { Problem } from './problem.js';

const MAX_BYTES = 1024 ** 3;

export function checkSize(size: number): void {
  if (size <= MAX_BYTES) return;
  throw new Problem(413, 'The sandbox keeps files in memory, and takes none larger than 1 GiB.');
}

export async function collect(chunks: AsyncIterable<Uint8Array>): Promise<Buffer> {
  const parts = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    checkSize(size);
    parts.push(chunk);
  }
  return Buffer.concat(parts);
}

export async function readBody(message: IncomingMessage): Promise<Buffer> {
  checkSize(Number(message.headers['content-length'] ?? 0));
  return collect(message.iterator({ destroyOnReturn: false }));
}

export function requireContentType(message: IncomingMessage, expected: string): void {
  const [actual] = (message.headers['content-type'] ?? '').split(';');
  if (actual?.trim().toLowerCase() === expected) return;
  throw new Problem(415, `The Content-Type must be ${expected}.`);
}

export async function readJson(message: IncomingMessage): Promise<unknown> {
  requireContentType(message, 'application/json');
  return parseJson(await readBody(message));
}

export async function readOptionalJson(message: IncomingMessage): Promise<unknown> {
  const body = await readBody(message);
  if (body.length === 0) return {};
  requireContentType(message, 'application/json');
  return parseJson(body);
}

function parseJson(body: Buffer): unknown {
  try {
    return JSON.parse(body.toString());
  } catch {
    throw new Problem(400, 'The body is not valid JSON.');
  }
}
