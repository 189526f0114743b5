import type { Transform } from 'node:stream';
import { finished } from 'node:stream/promises';

/** Feeds a zlib stream. Unlike a pipeline it is done with each chunk before it takes the next. */
export async function pump(
  chunks: AsyncIterable<Buffer> | Iterable<Buffer>,
  zlib: Transform,
  onOutput: (chunk: Buffer) => void,
): Promise<void> {
  const done = finished(zlib);
  let interrupt = (): void => undefined;
  done.then(
    () => interrupt(),
    () => interrupt(),
  );
  zlib.on('data', (chunk: Buffer) => {
    try {
      onOutput(chunk);
    } catch (error) {
      zlib.destroy(error as Error);
    }
  });
  try {
    for await (const chunk of chunks) {
      if (zlib.destroyed) break;
      await new Promise<void>((resolve) => {
        interrupt = resolve;
        zlib.write(chunk, () => resolve());
      });
    }
    zlib.end();
    await done;
  } finally {
    zlib.destroy();
  }
}
