import { readChunks } from '../../base/chunks.js';

/** A request body of known length that can be read again for each attempt. */
export interface Body {
  contentType: string;
  length: number;
  /** A chunk is valid only until the next one is asked for. */
  chunks(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

export function bytesBody(bytes: Uint8Array, contentType = 'application/octet-stream'): Body {
  return { contentType, length: bytes.length, chunks: () => [bytes] };
}

export function jsonBody(value: unknown): Body {
  return bytesBody(Buffer.from(JSON.stringify(value)), 'application/json');
}

export function fileBody(path: string, length: number): Body {
  return { contentType: 'application/octet-stream', length, chunks: () => readChunks(path) };
}
