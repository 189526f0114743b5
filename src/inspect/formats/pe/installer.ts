import { writeSync } from 'node:fs';
import { readAt, withFile, type NamedFile } from '../../../base/files/content.js';
import type { Unpacking } from '../format.js';
import { notChecked } from '../problem.js';
import type { Reader } from '../reader.js';
import { SEVEN_ZIP_MARK, unpackWithSevenZip } from '../seven-zip/open.js';
import type { Hazard } from '../verdict.js';
import { hasUnsignedEngine, openBundle, readBundle } from './burn.js';
import { readLayout, readSections, type PeLayout } from './layout.js';

const NSIS_MARK = '\xef\xbe\xad\xdeNullsoftInst';
const INNO_MARKS = ['zlb\x1a', 'idska32\x1a', 'Inno Setup Setup Data'];
/** NSIS starts at the next multiple of 512. */
const MARKS_WITHIN_BYTES = 1024;

/** The files in an installer. It is known by what follows the program's last section. */
export async function openInstaller(reader: Reader, unpacking: Unpacking): Promise<NamedFile[]> {
  const layout = await readLayout(reader);
  const sections = await readSections(reader, layout);
  const bundle = await readBundle(reader, sections);
  if (bundle) return openBundle(reader, bundle, unpacking);

  const start = sections.reduce((last, { range }) => Math.max(last, range[1]), 0);
  if (start >= reader.size) return [];
  const overlay = await reader.read(start, Math.min(reader.size - start, MARKS_WITHIN_BYTES));
  const text = overlay.toString('latin1');
  if (text.includes(NSIS_MARK)) return openNsis(reader, layout, unpacking);
  if (overlay.includes(SEVEN_ZIP_MARK, 0, 'hex'))
    return unpackWithSevenZip(reader.path, '7z', unpacking);
  if (INNO_MARKS.some((mark) => text.startsWith(mark))) {
    throw notChecked('it is an Inno Setup installer, which signstep cannot open');
  }
  return [];
}

/**
 * An uninstaller that was not signed by itself is made from the installer's own header, which points
 * to the installer's signature. That pointer is cleared, so that it counts as unsigned, not broken.
 */
async function openNsis(
  reader: Reader,
  layout: PeLayout,
  unpacking: Unpacking,
): Promise<NamedFile[]> {
  const files = await unpackWithSevenZip(reader.path, 'nsis', unpacking);
  const [, pointer] = layout.unsignedFields;
  if (!pointer || !layout.certificateTable) return files;
  const [start, end] = pointer;
  const header = await reader.read(0, end);
  for (const { path } of files) {
    await withFile(path, 'r+', (file) => {
      if (!readAt(file, 0, end).equals(header)) return;
      writeSync(file, Buffer.alloc(end - start), 0, end - start, start);
    });
  }
  return files;
}

export async function findPeHazards(reader: Reader): Promise<Hazard[]> {
  const bundle = await readBundle(reader, await readSections(reader, await readLayout(reader)));
  return bundle && hasUnsignedEngine(bundle) ? ['unsigned-burn-engine'] : [];
}
