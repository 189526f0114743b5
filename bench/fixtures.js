import { randomFillSync } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import yazl from 'yazl';
import { timed } from './harness.js';

export const CLI = path.resolve('dist/cli/index.js');

/** Content that deflates to about half, as programs do. */
function* content(size) {
  for (let left = size; left > 0; left -= 1 << 20) {
    const chunk = randomFillSync(Buffer.alloc(Math.min(left, 1 << 20)));
    for (let at = 0; at + 512 <= chunk.length; at += 512) chunk.copyWithin(at + 256, at, at + 256);
    yield chunk;
  }
}

/** Each fixture is made when it is first asked for. */
export function fixturesIn(folder) {
  async function once(name, make) {
    const target = path.join(folder, name);
    if (!fs.existsSync(target)) {
      await make(`${target}.part`);
      fs.renameSync(`${target}.part`, target);
    }
    return target;
  }
  const write = (target, chunks) => pipeline(chunks, fs.createWriteStream(target));

  const tree = (count, size) =>
    once(`tree-${count}x${size}`, async (target) => {
      fs.mkdirSync(target, { recursive: true });
      for (let index = 0; index < count; index++)
        await write(path.join(target, `${index}.bin`), content(size));
    });

  const program = (size) =>
    once(`program-${size}.exe`, (target) =>
      write(
        target,
        (function* () {
          yield fs.readFileSync('demo/hello.exe');
          yield* content(size);
        })(),
      ),
    );

  return {
    tree,
    program,
    file: async (size) => path.join(await tree(1, size), '0.bin'),
    /** It takes no room on the disk. */
    sparse: (size) =>
      once(
        `sparse-${size}.bin`,
        (target) => (fs.writeFileSync(target, ''), fs.truncateSync(target, size)),
      ),
    zip: (count, size) =>
      once(`tree-${count}x${size}.zip`, async (target) => {
        const [zip, source] = [new yazl.ZipFile(), await tree(count, size)];
        for (const name of fs.readdirSync(source))
          zip.addFile(path.join(source, name), name, { compressionLevel: 1 });
        zip.end();
        await write(target, zip.outputStream);
      }),
    signedProgram: (size) =>
      once(`signed-${size}.exe`, async (target) => {
        fs.copyFileSync(await program(size), target);
        await timed(process.execPath, [CLI, 'sign', target, '--via', 'sandbox']);
      }),
  };
}
