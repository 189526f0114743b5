import { Worker } from 'node:worker_threads';
import { abortedError, throwIfAborted } from '../core/errors.js';
import { sha256Of, type SizedFile } from './content.js';

/** Below this, starting a thread takes longer than the hashing. */
const WORTH_A_THREAD_BYTES = 32 * 1024 ** 2;

// As text, so that it needs no file of its own in a bundle.
const THREAD = `
Promise.all(['node:fs', 'node:crypto', 'node:worker_threads'].map((name) => import(name)))
  .then(([fs, crypto, { parentPort, workerData }]) => {
    const [file, hash] = [fs.openSync(workerData), crypto.createHash('sha256')];
    const buffer = Buffer.allocUnsafe(256 * 1024);
    for (let size; (size = fs.readSync(file, buffer)) > 0; ) hash.update(buffer.subarray(0, size));
    fs.closeSync(file);
    parentPort.postMessage(hash.digest('hex'));
  });`;

/** Each file's SHA-256 in hex. Large files go to another thread, which leaves this one free. */
export async function hashInBackground(
  files: readonly SizedFile[],
  signal: AbortSignal,
): Promise<string[]> {
  const hashes: string[] = [];
  for (const file of files) {
    throwIfAborted(signal);
    const threaded =
      file.size >= WORTH_A_THREAD_BYTES ? await inThread(file.path, signal) : undefined;
    hashes.push(threaded ?? (await sha256Of(file, signal)));
  }
  return hashes;
}

/** Undefined if the thread fails: the same work done here then gives the hash or the real error. */
function inThread(path: string, signal: AbortSignal): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    const worker = new Worker(THREAD, { eval: true, workerData: path, execArgv: [] });
    const stop = (): void => {
      reject(abortedError());
      void worker.terminate();
    };
    signal.addEventListener('abort', stop);
    worker.on('message', resolve).on('error', () => resolve(undefined));
    worker.on('exit', () => {
      signal.removeEventListener('abort', stop);
      resolve(undefined);
    });
  });
}
