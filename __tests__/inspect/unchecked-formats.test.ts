import { expect, test } from '@jest/globals';
import { FORMATS, identify } from '../../src/inspect/formats/all.js';
import { withReader } from '../../src/inspect/reader.js';
import { folderWith } from '../support/folders.js';
import { describeWith } from '../support/tools.js';
import { zipOf } from '../support/zips.js';
import { compoundFile } from './support/installers.js';
import { run } from './support/keys.js';
import { namedFile, sameContent } from './support/verdicts.js';

const WORD_CLASS = '0609020000000000c000000000000046';
const TYPES = { '[Content_Types].xml': '<Types/>' };

/** The format, and whether the file shows a signature of it. */
async function look(name, content) {
  const file = namedFile(name, content);
  const { format } = await identify(file);
  const shows = FORMATS[format]?.showsSignature;
  return [format, shows && (await withReader(file, undefined, shows))];
}

const block = (mark) =>
  ['', 'Begin signature block', 'MIIa+/9=', 'End signature block']
    .map((line) => `${line && `${mark} ${line}`}\r\n`)
    .join('');
const JOB = '<?xml version="1.0"?>\r\n<job>\r\n<script>run(1)</script>\r\n</job>\r\n';
const JOB_BLOCK = '\r\n<signature>\r\n** SIG ** MIIa+/9=\r\n</signature>\r\n</job>';
const JSF = '{"a":[1],"b":"run(1)","signature":{"algorithm":"RS256","value":"AAAA"}}';

test.each([
  ['a.vbs', 'windows-script', 'run(1)', `run(1)${block("'' SIG ''")}`],
  ['a.js', 'windows-script', 'run(1)\n', `run(1)\n${block('// SIG //')}`],
  ['a.wsf', 'windows-script', JOB, JOB.replace('</job>', JOB_BLOCK)],
  ['a.json', 'json', '{\n  "b": "run(1)",\n  "a": [1.0]\n}\n', JSF],
])('%s shows its signature, and is compared without it', async (name, format, sent, signed) => {
  expect(await look(name, sent)).toEqual([format, false]);
  expect(await look(name, signed)).toEqual([format, true]);
  expect(await sameContent(format, name, sent, signed)).toBe(true);
  for (const other of [signed.replace('(1)', '(2)'), `${signed}run(2)`, 'Service Unavailable']) {
    expect(await sameContent(format, name, sent, other)).toBe(false);
  }
});

test('no code can hide in the signature block of a script', async () => {
  const signed = `run(1)${block('// SIG //').replace('=', '=\r\nrun(2)')}`;
  expect(await sameContent('windows-script', 'a.js', 'run(1)', signed)).toBe(false);
});

test('a script with other line ends is in doubt', async () => {
  const signed = `a\r\nb${block('// SIG //')}`;
  expect(await sameContent('windows-script', 'a.js', 'a\nb', signed)).toEqual({
    reason: expect.stringContaining('line ends'),
  });
});

test('an Office document can be signed only if it has macros', async () => {
  const plain = { ...TYPES, 'word/document.xml': '<a/>' };
  const macros = { ...plain, 'word/vbaProject.bin': 'macros' };
  const signed = { ...macros, 'word/vbaProjectSignatureV3.bin': 'signature' };
  expect(await look('a.docx', await zipOf(plain))).toEqual([undefined, undefined]);
  expect(await look('a.docm', await zipOf(plain))).toEqual([undefined, undefined]);
  expect(await look('a.docm', await zipOf(macros))).toEqual(['office-oxml', false]);
  expect(await look('a.docm', await zipOf(signed))).toEqual(['office-oxml', true]);
});

test('a binary Office document can be signed only if it has macros', async () => {
  const macros = { WordDocument: 'text', 'Macros/VBA/_VBA_PROJECT': 'macros' };
  const signed = { ...macros, Table: Buffer.from('3060060a2b060104018237020104', 'hex') };
  const lookAt = (streams) => look('a.doc', compoundFile(streams, WORD_CLASS));
  expect(await lookAt({ WordDocument: 'text' })).toEqual([undefined, undefined]);
  expect(await lookAt(macros)).toEqual(['office-binary', false]);
  expect(await lookAt(signed)).toEqual(['office-binary', true]);
});

describeWith('tar')('a tar archive', () => {
  const lookAt = (files) => look('a.tar', run('tar', '-cf', '-', '-C', folderWith(files), '.'));

  test('is a container image only in the layout of one', async () => {
    const image = { 'oci-layout': '{}', 'index.json': '{}', 'blobs/sha256/1': '{}' };
    const signature = '{"artifactType":"application/vnd.cncf.notary.signature"}';
    expect(await lookAt({ 'index.json': '{}' })).toEqual([undefined, undefined]);
    expect(await lookAt(image)).toEqual(['oci', false]);
    expect(await lookAt({ ...image, 'blobs/sha256/2': signature })).toEqual(['oci', true]);
  });
});
