import { randomUUID } from 'node:crypto';
import { readChunks } from '../../base/files/content.js';
import { sum } from '../../base/collections.js';

/** A request body of known length that can be read again for each attempt. */
export interface Body {
  contentType: string;
  length: number;
  /** A chunk is valid only until the next one is asked for. */
  chunks(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

export interface FileBody {
  fileName: string;
  body: Body;
}

export type FieldValue = string | number | boolean | undefined;

export function bytesBody(bytes: Uint8Array, contentType = 'application/octet-stream'): Body {
  return { contentType, length: bytes.length, chunks: () => [bytes] };
}

export function jsonBody(value: unknown): Body {
  return bytesBody(Buffer.from(JSON.stringify(value)), 'application/json');
}

export function fileBody(path: string, length: number): Body {
  return { contentType: 'application/octet-stream', length, chunks: () => readChunks(path) };
}

/** A field without a value is left out. */
export type FormPart = { name: string; value: FieldValue } | ({ name: string } & FileBody);

// Written here because form-data's stream can be neither replayed nor fed from reused buffers.
export function multipartBody(parts: readonly FormPart[]): Body {
  const boundary = `signstep-${randomUUID()}`;
  const text = (content: string): Body => bytesBody(Buffer.from(content));
  const pieces = parts.flatMap((part) => {
    const start = `--${boundary}\r\nContent-Disposition: form-data; name="${quoted(part.name)}"`;
    if ('value' in part) {
      return part.value === undefined ? [] : [text(`${start}\r\n\r\n${String(part.value)}\r\n`)];
    }
    const type = `Content-Type: ${part.body.contentType}`;
    const head = `${start}; ${fileNameParameters(part.fileName)}\r\n${type}\r\n\r\n`;
    return [text(head), part.body, text('\r\n')];
  });
  pieces.push(text(`--${boundary}--\r\n`));

  return {
    contentType: `multipart/form-data; boundary=${boundary}`,
    length: sum(pieces, ({ length }) => length),
    async *chunks() {
      for (const piece of pieces) yield* piece.chunks();
    },
  };
}

function percentEncoded(character: string): string {
  return Buffer.from(character).toString('hex').toUpperCase().replace(/../g, '%$&');
}

function quoted(name: string): string {
  return name.replace(/["\\\p{Cc}]/gu, percentEncoded);
}

/** Servers differ on what a quoted name may hold, so all but a plain one is also sent encoded. */
function fileNameParameters(name: string): string {
  const plain = `filename="${quoted(name)}"`;
  if (/^[ !#-[\]-~]*$/.test(name)) return plain;
  return `${plain}; filename*=UTF-8''${name.replace(/[^\w.-]/gu, percentEncoded)}`;
}
