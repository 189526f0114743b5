import CFB from 'cfb';

export const MSI_CLASS = '84100c0000000000c000000000000046';

/** A compound file that holds `streams`, a map from path to content. */
export function compoundFile(streams, classId = MSI_CLASS) {
  const container = CFB.utils.cfb_new({ CLSID: classId });
  for (const [name, content] of Object.entries(streams)) {
    CFB.utils.cfb_add(container, `/${name}`, Buffer.from(content));
  }
  return Buffer.from(CFB.write(container, { type: 'buffer' }));
}

/** Streams on both sides of the size at which they leave the mini stream, and in storages. */
export const STREAMS = {
  Short: 'a short stream',
  Shorter: 'whose name starts like another',
  Ā: 'sorted by its bytes, this name comes early',
  Empty: '',
  JustBelow: Buffer.alloc(4095, 'below '),
  Exactly: Buffer.alloc(4096, 'exact '),
  'Transform/Inner': 'in a storage',
  'Transform/Long': Buffer.alloc(5000, 'stored '),
  'Patch/Inner': 'in another storage',
};

/** Where the directory record of the entry called `name` starts. */
export const recordAt = (file, name) => file.indexOf(Buffer.from(`${name}\0`, 'utf16le'));
