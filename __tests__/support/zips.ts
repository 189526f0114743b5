import { buffer } from 'node:stream/consumers';
import yauzl from 'yauzl';
import yazl from 'yazl';

/** A zip of `files`, a map from name to content or to `{ content, mode }`. Any name is let through. */
export function zipOf(files, { compress = false } = {}) {
  const zip = new yazl.ZipFile();
  for (const [name, file] of Object.entries(files)) {
    const { content = file, mode } = file.content === undefined ? {} : file;
    if (name.endsWith('/')) zip.addEmptyDirectory('folder');
    else zip.addBuffer(Buffer.from(content), 'file', { compress, mode });
    // yazl refuses the unsafe names that some tests need. It writes the entry later.
    zip.entries.at(-1).utf8FileName = Buffer.from(name);
  }
  zip.end();
  return buffer(zip.outputStream);
}

export async function readZip(bytes) {
  const zip = await yauzl.fromBufferPromise(Buffer.from(bytes));
  const files = {};
  for await (const entry of zip.eachEntry()) {
    if (!entry.fileName.endsWith('/'))
      files[entry.fileName] = await buffer(await zip.openReadStreamPromise(entry));
  }
  return files;
}
