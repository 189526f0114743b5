import { randomUUID } from 'node:crypto';
import { rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { SignstepError, toSignstepError } from '../../base/errors.js';
import type { ApiConnection } from '../connection.js';
import { bytesBody, fileBody, type Body } from '../http/body.js';
import { downloadArtifact } from '../signing-routes.js';
import type { ArtifactFile, SavedArtifact } from './request-shapes.js';

/** Hands `file` to `send` as a body that is streamed. */
export async function sendArtifact<T>(
  file: ArtifactFile,
  send: (fileName: string, body: Body) => Promise<T>,
): Promise<T> {
  try {
    if ('content' in file) return await send(file.fileName, bytesBody(file.content));
    const stats = await stat(file.path);
    if (!stats.isFile()) throw new SignstepError('usage', `${file.path} is not a file.`);
    return await send(file.fileName ?? basename(file.path), fileBody(file.path, stats.size));
  } catch (error) {
    throw toSignstepError(error);
  }
}

/** Downloads beside `path` first, so that a failure leaves what was there. */
export async function saveArtifact(
  api: ApiConnection,
  id: string,
  which: 'Signed' | 'Unsigned',
  path: string,
): Promise<SavedArtifact> {
  const partial = join(dirname(path), `.signstep-${randomUUID()}`);
  try {
    const target = { path: partial, name: basename(path) };
    const { size, fileName } = await downloadArtifact(api, id, which, target);
    await rename(partial, path);
    return { path, size, fileName };
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    throw toSignstepError(error);
  }
}
