import type { IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { Busboy } from '@fastify/busboy';
import { readBody, requireContentType } from './body.js';
import { invalidField, Problem, reasonOf } from './problem.js';

export interface FormFile {
  name: string;
  content: Buffer;
}

export type FormPart = [name: string, value: string | FormFile];

/** The parts of a multipart body, in order. No name may occur twice, in any case. */
export async function readForm(message: IncomingMessage): Promise<FormPart[]> {
  requireContentType(message, 'multipart/form-data');
  const body = await readBody(message);
  const parts = await parse(body, message.headers['content-type'] ?? '').catch((error: unknown) => {
    throw new Problem(400, `The multipart body is not valid: ${reasonOf(error)}`);
  });

  const seen = new Set<string>();
  for (const [name] of parts) {
    if (seen.has(name.toLowerCase())) throw invalidField(name, 'The field was sent twice.');
    seen.add(name.toLowerCase());
  }
  return parts;
}

function parse(body: Buffer, contentType: string): Promise<FormPart[]> {
  return new Promise((resolve, reject) => {
    const parts: Promise<FormPart>[] = [];
    new Busboy({ headers: { 'content-type': contentType }, preservePath: true })
      .on('field', (field: string | undefined, value: string) => {
        parts.push(Promise.resolve([field ?? '', value]));
      })
      .on('file', (field: string | undefined, stream, name) => {
        const part = buffer(stream).then((content): FormPart => [field ?? '', { name, content }]);
        part.catch(reject);
        parts.push(part);
      })
      .on('error', reject)
      .on('finish', () => resolve(Promise.all(parts)))
      .end(body);
  });
}
