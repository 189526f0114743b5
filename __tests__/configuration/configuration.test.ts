import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { decodeText } from '../../src/base/text-file.js';
import { checkContents } from '../../src/configuration/index.js';
import { toFindings } from '../../src/signing/checks/findings.js';

const findingsOf = (reports) => toFindings(reports, [], { allow: [], failOn: [] });

async function checkConfiguration(xml, upload, given) {
  const text = { xml: typeof xml === 'string' ? xml : decodeText(xml).text, isStored: true };
  const { parameters, files, signatures } = await checkContents(text, [upload], given);
  return { findings: findingsOf([...parameters, ...files]), signatures };
}
const checkParameters = async (xml, given) =>
  findingsOf((await checkContents({ xml, isStored: true }, [], given)).parameters);

const NAMESPACE = 'http://signpath.io/artifact-configuration/v1';
const FORMATS = { exe: 'pe', dll: 'pe', msi: 'msi', ps1: 'powershell', jar: 'jar' };
const SIGN = '<authenticode-sign/>';

const entry = (name, entries?) => ({
  name,
  format: FORMATS[name.split('.').pop().toLowerCase()],
  isZip: /\.(zip|jar)$/i.test(name),
  ...(entries && { entries: entries.map(toEntry) }),
});
const toEntry = (item) => (typeof item === 'string' ? entry(item) : item);
const packed = (names, rootFolder = '') => ({
  ...entry('files.zip', names),
  packed: true,
  rootFolder,
});
const single = (name, entries?) => ({ ...entry(name, entries), packed: false });

const document = (body) =>
  `<artifact-configuration xmlns="${NAMESPACE}">\n${body}</artifact-configuration>`;
const zip = (...body) => `<zip-file>${body.join('\n')}</zip-file>`;
const pe = (path, attributes = '') => `<pe-file path="${path}" ${attributes}>${SIGN}</pe-file>`;
const ANY_NUMBER = 'min-matches="0" max-matches="unbounded"';

const check = (body, upload, parameters = {}) =>
  checkConfiguration(document(body), upload, parameters);
const levels = ({ findings }) => findings.map(({ level }) => level);
const proposalOf = ({ findings }) => /<artifact-configuration[^]*/.exec(findings[0].detail)?.[0];

describe('a configuration that fits', () => {
  const set = `<pe-file-set><include path="a.exe"/><include path="*.???" max-matches="3"/><for-each>${SIGN}</for-each></pe-file-set>`;
  const plugins = `<directory-set><include path="plugins/*" max-matches="unbounded"/><for-each>${pe('main.dll')}</for-each></directory-set>`;
  test.each([
    ['one program', `<pe-file>${SIGN}</pe-file>`, single('a.exe'), 1],
    ['a root path', pe('tool-*.exe'), single('Tool-2.EXE'), 1],
    ['two signatures on a file', `<pe-file>${SIGN}${SIGN}</pe-file>`, single('a.exe'), 2],
    ['other case and backslashes', zip(pe('BIN\\A.exe')), packed(['bin/a.EXE', 'notes.txt']), 1],
    ['a zip with backslashes', zip(pe('bin/a.exe')), single('b.zip', ['bin/', 'bin\\a.exe']), 1],
    [
      'an optional file that is absent',
      zip(pe('a.exe'), pe('b.exe', 'min-matches="0"')),
      packed(['a.exe']),
      1,
    ],
    ['a set whose includes overlap', zip(set), packed(['a.exe', 'b.dll']), 2],
    ['a set of folders', zip(plugins), packed(['plugins/x/main.dll', 'plugins/y/main.dll']), 2],
    ['the folder "."', zip(`<directory path=".">${pe('a.exe')}</directory>`), packed(['a.exe']), 1],
    [
      'a nested zip',
      zip(`<zip-file path="in.zip">${pe('a.exe')}</zip-file>`),
      packed([entry('in.zip', ['a.exe'])]),
      1,
    ],
    [
      'a file that is only verified',
      zip('<pe-file path="a.dll"><authenticode-verify/></pe-file>'),
      packed(['a.dll']),
      0,
    ],
    [
      'a detached signature',
      zip('<file path="a.exe"><create-gpg-signature output-file-name="${file.name}.asc"/></file>'),
      packed(['a.exe']),
      1,
    ],
    [
      'a script known only by its name',
      `<powershell-file>${SIGN}</powershell-file>`,
      { ...single('a.ps1'), format: undefined },
      1,
    ],
    ['a patch', `<msi-file>${SIGN}</msi-file>`, single('a.msp'), 1],
    [
      'ClickOnce',
      zip('<directory path="."><clickonce-sign/></directory>'),
      packed(['setup.exe']),
      undefined,
    ],
  ])('%s', async (_, body, upload, signatures) => {
    const result = await check(body, upload);
    expect(levels(result)).toEqual(['ok']);
    expect(result.signatures).toBe(signatures);
  });
});

describe('wildcards', () => {
  const count = async (path, names) => {
    const body = zip(`<file path="${path}" ${ANY_NUMBER}><create-raw-signature/></file>`);
    return (await check(body, packed(names))).signatures;
  };

  test.each([
    ['a*z', ['az', 'a to z'], ['a/z', 'azy']],
    ['v?', ['v1', 'v.'], ['v', 'v12']],
    ['[a-cx]1', ['B1', 'x1'], ['d1', '-1']],
    ['[!0-9]x', ['ax'], ['5x', 'x']],
    ['**/*.so', ['a.so', 'x/y/b.so'], ['a.so.1']],
    ['lib/**/z', ['lib/z', 'lib/a/b/z'], ['z', 'x/lib/z']],
    ['lib/**', ['lib/a', 'lib/b/c'], ['lib2/a']],
    ['a+(b).$', ['a+(b).$'], ['aa(b).$', 'a+(b)x$']],
  ])('%s', async (path, matching, others) => {
    expect(await count(path, matching)).toBe(matching.length);
    expect(await count(path, others)).toBe(0);
  });

  test('agree with regular expressions', async () => {
    const TOKENS = {
      a: 'a',
      b: 'b',
      '?': '.',
      '*a': '.*a',
      'b*?': 'b.*.',
      '[ab]': '[ab]',
      '[!a]': '[^a]',
    };
    const tokens = fc.array(fc.constantFrom(...Object.keys(TOKENS)), {
      minLength: 1,
      maxLength: 4,
    });
    await fc.assert(
      fc.asyncProperty(
        tokens,
        fc.boolean(),
        fc.stringMatching(/^[abc]{1,6}$/),
        async (parts, open, name) => {
          const expression = `^${parts.map((part) => TOKENS[part]).join('')}${open ? '' : '$'}`;
          const expected = Number(new RegExp(expression).test(name));
          expect(await count(parts.join('') + (open ? '*' : ''), [name])).toBe(expected);
        },
      ),
      { numRuns: 200, seed: 21 },
    );
  });
});

describe('the common mismatches', () => {
  test('a pe-file root for a zip, with the tree', async () => {
    const result = await check(`<pe-file>${SIGN}</pe-file>`, packed(['a.exe', 'lib/b.dll']));
    expect(result).toEqual({
      signatures: undefined,
      findings: [
        {
          level: 'error',
          message:
            "The artifact configuration's root is <pe-file>, but a zip of 2 files would be sent.",
          fix: 'Set archive: false, which sends each file by itself.',
          detail: 'files.zip\n  a.exe\n  lib/\n    b.dll',
        },
      ],
    });
  });

  test('a wildcard without max-matches', async () => {
    const [finding] = (await check(zip(pe('*.dll')), packed(['a.dll', 'b.dll', 'c.dll']))).findings;
    expect(finding.level).toBe('error');
    expect(finding.message).toMatch(
      /line 2 .* 3 files \(a\.dll, b\.dll, c\.dll\).*without max-matches/,
    );
    expect(finding.fix).toContain('max-matches="unbounded"');
    expect(finding.detail).toMatch(
      /^files.zip\n {2}a.dll\n {2}b.dll\n {2}c.dll\nThis one would fit/,
    );
  });

  test('a zip inside a zip', async () => {
    const [finding] = (await check(zip(pe('a.exe')), packed([entry('app.zip', ['a.exe'])])))
      .findings;
    expect(finding).toMatchObject({
      level: 'error',
      message: expect.stringContaining('a zip inside a zip'),
      fix: 'Set archive: false, which sends app.zip as it is.',
    });
    expect((await check(zip(pe('a.exe')), packed(['app.zip']))).findings[0].fix).toContain(
      'could not be checked',
    );
    expect(
      (await check(zip(pe('a.exe')), packed([entry('app.zip', ['b.exe'])]))).findings[0].fix,
    ).not.toContain('archive');
  });

  test("a template's sample.exe", async () => {
    const [finding] = (await check(zip(pe('sample.exe')), packed(['tool.exe']))).findings;
    expect(finding.level).toBe('error');
    expect(finding.message).toContain('template');
    expect(finding.fix).toContain('tool.exe');
  });
});

describe('other certain mismatches', () => {
  test.each([
    [pe('setup.exe'), single('tool.exe'), /name of what would be sent, tool\.exe/],
    [`<msi-file>${SIGN}</msi-file>`, single('a.exe'), /<msi-file>.*a Windows program/],
    [zip(pe('a.msi')), packed(['a.msi']), /no <pe-file>: a\.msi \(an MSI package\)/],
    [
      zip(pe('*.dll', 'min-matches="2" max-matches="3"')),
      packed(['a.dll']),
      /1 file, but min-matches is 2/,
    ],
    [zip(pe('*.dll', 'max-matches="2"')), packed(['a.dll', 'b.dll', 'c.dll']), /max-matches is 2/],
    [
      zip(`<directory path="bin">${pe('a.exe')}</directory>`),
      packed(['lib/a.exe']),
      /matches no folder/,
    ],
    [
      zip(`<directory path="*" max-matches="2">${pe('a.exe')}</directory>`),
      packed(['x/a.exe', 'y/b.exe']),
      /no file in y\./,
    ],
    [
      zip(`<zip-file path="in.zip">${pe('a.exe')}</zip-file>`),
      packed([entry('in.zip', ['b.exe'])]),
      /no file in in\.zip\./,
    ],
  ])('%s', async (body, upload, message) => {
    expect((await check(body, upload)).findings[0]).toMatchObject({
      level: 'error',
      message: expect.stringMatching(message),
      fix: expect.any(String),
    });
  });

  test('many are cut short, and the tree is shown once', async () => {
    const body = zip(...Array.from({ length: 30 }, (_, index) => pe(`${index}.exe`)));
    const { findings } = await check(body, packed(['a.exe']));
    expect(findings.filter(({ level }) => level === 'error')).toHaveLength(10);
    expect(findings[10].message).toContain('20 more elements');
    expect(findings.filter(({ detail }) => detail?.startsWith('files.zip'))).toHaveLength(1);
  });
});

describe('what is in doubt is no error', () => {
  test.each([
    [
      'the inside of an MSI',
      `<msi-file>${pe('a.exe')}${SIGN}</msi-file>`,
      single('a.msi'),
      'unchecked',
    ],
    ['a zip that was not listed', zip(pe('a.exe')), single('a.zip'), 'unchecked'],
    ['an unknown root', '<wasm-file/>', single('a.exe'), 'unchecked'],
    [
      'an unknown element',
      zip('<wasm-file path="b.wasm"/>', pe('a.exe')),
      packed(['a.exe']),
      'unchecked',
    ],
    [
      "another namespace's element",
      zip('<x:pe-file xmlns:x="urn:x" path="b"/>'),
      packed(['a.exe']),
      'unchecked',
    ],
    [
      'a count that is no number',
      zip(pe('b.exe', 'min-matches="few"')),
      packed(['a.exe']),
      'unchecked',
    ],
    [
      'the inside of a package',
      `<jar-file>${pe('a b.dll')}</jar-file>`,
      single('a.jar', ['a%20b.dll']),
      'warning',
    ],
    [
      'a package root for our zip',
      '<nupkg-file><nuget-sign/></nupkg-file>',
      packed(['a.nupkg']),
      'warning',
    ],
    [
      'the name of our zip',
      `<zip-file path="x.zip">${pe('a.exe')}</zip-file>`,
      packed(['a.exe']),
      'warning',
    ],
    [
      'a wildcard that takes in another type',
      zip(pe('a.*', ANY_NUMBER)),
      packed(['a.exe', 'a.pdb']),
      'warning',
    ],
    [
      'a count that only another type spoils',
      zip(pe('a.*')),
      packed(['a.exe', 'a.pdb']),
      'warning',
    ],
    ['names that differ in case', zip(pe('a.exe')), packed(['a.exe', 'A.exe']), 'warning'],
    ['** within a name', zip(pe('**.exe')), packed(['x/a.exe', 'b.txt']), 'warning'],
    ['a path with ..', zip(pe('x/../a.exe')), packed(['a.exe']), 'warning'],
    [
      'the folders of a closing **',
      zip(`<directory path="**" ${ANY_NUMBER}>${pe('a.exe')}</directory>`),
      packed(['x/a.exe']),
      'warning',
    ],
  ])('%s', async (_, body, upload, level) => {
    const result = await check(body, upload);
    expect(levels(result)).toContain(level);
    expect(levels(result)).not.toContain('error');
    expect(result.signatures).toBeUndefined();
  });
});

describe('the packing that would fit', () => {
  test.each([
    [zip(pe('a.exe')), single('a.exe'), 'Set archive: true,'],
    [
      zip(pe('bin/a.exe')),
      { ...single('a.exe'), rootFolder: 'out/bin' },
      'Set archive: true and root: out,',
    ],
    [zip(pe('bin/a.exe')), packed(['a.exe'], 'out/bin'), 'Set root: out,'],
    [zip(pe('out/bin/a.exe')), packed(['a.exe'], 'out/bin'), 'Set root: .,'],
    [zip(pe('a.exe')), packed(['x64/Release/a.exe'], 'out'), 'Set root: out/x64/Release,'],
    [zip(pe('*.exe', ANY_NUMBER)), packed(['bin/a.exe']), 'Set root: bin,'],
    [
      `<pe-file>${SIGN}</pe-file>`,
      packed(['a.exe', 'a.txt']),
      'Set archive: false and select only a.exe,',
    ],
    [
      `<powershell-file>${SIGN}</powershell-file>`,
      packed(['a.ps1', 'a.txt']),
      'select only a.ps1,',
    ],
  ])('%s', async (body, upload, fix) => {
    const result = await check(body, upload);
    expect(result.findings[0].fix).toContain(fix);
    expect(proposalOf(result)).toBeUndefined();
  });

  test.each([
    ['a zip would lack the file too', zip(pe('b.exe')), single('a.exe')],
    ['a deeper root would leave a file out', zip(pe('a.exe')), packed(['bin/a.exe', 'b.txt'])],
    ['the folder above has another name', zip(pe('lib/a.exe')), packed(['a.exe'], 'bin')],
  ])('is not suggested where %s', async (_, body, upload) => {
    const result = await check(body, upload);
    expect(result.findings[0].fix).not.toMatch(/Set (archive|root)/);
    expect(proposalOf(result)).toBeDefined();
  });
});

describe('the configuration that is printed where nothing fits', () => {
  const proposalFor = async (upload) =>
    proposalOf(await check(zip(pe('absent/absent.exe')), upload));
  const many = Array.from({ length: 50 }, (_, index) => `lib/${index}.dll`);

  test('is ready to paste', async () => {
    expect(await proposalFor(packed(['a.exe', 'notes.txt']))).toBe(
      [
        `<artifact-configuration xmlns="${NAMESPACE}">`,
        '  <zip-file>',
        '    <pe-file path="a.exe">',
        '      <authenticode-sign/>',
        '    </pe-file>',
        '  </zip-file>',
        '</artifact-configuration>',
      ].join('\n'),
    );
  });

  test.each([
    ['one installer', single('a.msi'), 1],
    ['several types', packed(['a.exe', 'b.dll', 'c.msi', 'd.ps1', 'e.jar', 'f.txt']), 5],
    ['a nested zip', packed([entry('in.zip', ['a.exe', 'b.exe']), 'c.exe']), 3],
    ['many files', packed(many), 50],
    ['a .dll that is no library', packed([...many, { name: 'text.dll', format: undefined }]), 50],
    ['files that hold no signature', packed(['a.tar.gz', 'SHA256SUMS']), 2],
  ])('signs %s', async (_, upload, signatures) => {
    const result = await checkConfiguration(await proposalFor(upload), upload, {});
    expect(levels(result)).toEqual(['ok']);
    expect(result.signatures).toBe(signatures);
  });

  test('names files whatever characters they hold', async () => {
    const name = fc.string({ unit: fc.constantFrom(...'ab []!*?&<>"\'${}é-'), maxLength: 6 });
    await fc.assert(
      fc.asyncProperty(fc.uniqueArray(name, { minLength: 1, maxLength: 14 }), async (names) => {
        const upload = packed(names.map((each) => `${each}.exe`));
        expect((await checkConfiguration(await proposalFor(upload), upload, {})).signatures).toBe(
          names.length,
        );
      }),
    );
  });
});

describe('parameters', () => {
  const body = (attributes) =>
    `<parameters><parameter name="version" ${attributes}/></parameters>${pe('a-${version}.exe')}`;

  test.each([
    ['given', '', { version: '2' }, ['ok']],
    ['taken from the default', 'default-value="2" required="true"', {}, ['ok']],
    ['given over the default', 'default-value="2"', { version: '3' }, ['error']],
    ['required and missing', '', {}, ['error', 'unchecked']],
    ['optional and missing', 'required="false"', {}, ['ok', 'unchecked']],
    ['empty', '', { version: '' }, ['warning', 'ok', 'unchecked']],
    ['spelled in another case', '', { Version: '2' }, ['warning', 'ok']],
    ['holding a wildcard', '', { version: '3*' }, ['warning']],
  ])('%s', async (_, attributes, parameters, expected) => {
    expect(levels(await check(body(attributes), single('a-2.exe'), parameters))).toEqual(expected);
  });

  test('can be a match count', async () => {
    const counted = `<parameters><parameter name="n"/></parameters>${zip(pe('*.dll', 'max-matches="${n}"'))}`;
    expect((await check(counted, packed(['a.dll', 'b.dll']), { n: '2' })).signatures).toBe(2);
    expect(levels(await check(counted, packed(['a.dll', 'b.dll']), { n: '1' }))).toContain('error');
  });

  test('are checked without files', async () => {
    const xml = document(body(''));
    expect(await checkParameters(xml, { version: '1' })).toEqual([]);
    expect(await checkParameters(xml, { verison: '1' })).toMatchObject([
      { level: 'error', message: expect.stringContaining('requires the parameter version') },
      {
        level: 'warning',
        message: expect.stringContaining('no parameter verison. It has version.'),
      },
    ]);
    expect(await checkParameters('<', {})).toMatchObject([{ level: 'unchecked' }]);
    expect(await checkParameters(xml.replace('"version"', '"constructor"'), {})).toMatchObject([
      { level: 'error' },
    ]);
  });
});

describe("a directive's attributes", () => {
  const errorsOf = async (body, isStored = false) => {
    const { files } = await checkContents({ xml: document(body), isStored }, [], {});
    return findingsOf(files)
      .filter(({ level }) => level === 'error')
      .map(({ message, fix }) => `${message} ${fix}`);
  };
  const signing = (element, attributes) =>
    `<${element}><authenticode-sign ${attributes}/></${element}>`;

  test.each([
    [signing('pe-file', 'hash-algorithm="sha-256"'), [/"sha-256"\. Give it one of sha1, sha256/]],
    [signing('msix-file', 'hash-algorithm="sha1"'), [/"sha1"\. Give it one of sha256/]],
    [signing('msi-file', 'append="true"'), [/takes no append in <msi-file>/]],
    [
      zip('<file path="a"><create-cms-signature/></file>'),
      [/lacks output-file-name/, /lacks output-encoding.*pem, der/],
    ],
    [signing('pe-file', 'hash-algorithm="${hash}" append="1" description="Widget"'), []],
    ['<file><custom-sign method="x" anything="y"/></file>', []],
  ])('of %s are held against the schema', async (body, errors) => {
    expect(await errorsOf(body)).toEqual(errors.map((error) => expect.stringMatching(error)));
  });

  test('are taken as they are where the service has stored them', async () => {
    expect(await errorsOf(signing('pe-file', 'hash-algorithm="sha3"'), true)).toEqual([]);
  });
});

test('a zip that is signed as a whole must not be unpacked', async () => {
  const body = zip(pe('a.exe'), '<jar-sign/>');
  const upload = packed(['a.exe']);
  expect(levels(await check(body, upload))).toEqual(['ok']);
  expect((await check(body, { ...upload, isResultUnpacked: true })).findings).toMatchObject([
    { level: 'error', fix: expect.stringContaining('skip-decompress: true') },
  ]);
});

describe('XML as editors save it', () => {
  const clean = document(zip(pe('é.exe'), pe('b.exe')));
  const declared = (encoding) => `<?xml version="1.0" encoding="${encoding}"?>${clean}`;
  const upload = packed(['é.exe']);

  test.each([
    ['a byte order mark in text', `\uFEFF${declared('utf-8')}`],
    ['a byte order mark in bytes', Buffer.from(`\uFEFF${clean}`)],
    ['UTF-16', Buffer.from(`\uFEFF${declared('utf-16')}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le').swap16()],
    ['UTF-8 that says UTF-16', Buffer.from(declared('utf-16'))],
    ['Latin-1', Buffer.from(declared('ISO-8859-1'), 'latin1')],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['space before the declaration', `  ${declared('utf-8')}`],
    ['comments', clean.replace('<zip-file>', `<!-- a --><zip-file><!-- ${pe('c.exe')} -->`)],
    ['a namespace prefix', clean.replace(/<(\/?)/g, '<$1s:').replace('xmlns', 'xmlns:s')],
    ['character references', clean.replace('é', '&#233;').replaceAll('"', "'")],
  ])('%s reads like clean XML', async (_, xml) => {
    const expected = await checkConfiguration(clean, upload, {});
    expect(levels(expected)).toEqual(['error']);
    expect(await checkConfiguration(xml, upload, {})).toEqual(expected);
  });

  test.each([
    ['nothing', ''],
    ['UTF-16 without a byte order mark', Buffer.from(clean, 'utf16le')],
    ['a text over the limit', clean + ' '.repeat(2 ** 20)],
    ['a cut document', clean.slice(0, -30)],
    ['a web page', '<html><body>Sign in</body></html>'],
    ['another version', clean.replace('/v1', '/v2')],
    ['two root files', document(pe('a') + pe('b'))],
    [
      'endless nesting',
      document(zip('<directory path="a">'.repeat(500) + '</directory>'.repeat(500))),
    ],
    [
      'an external entity',
      `<!DOCTYPE a [<!ENTITY e SYSTEM "${import.meta.url}">]>${document(zip('&e;'))}`,
    ],
    ['an internal entity', `<!DOCTYPE a [<!ENTITY e "é.exe">]>${document(zip(pe('&e;')))}`],
  ])('%s is left unchecked', async (_, xml) => {
    expect(levels(await checkConfiguration(xml, upload, {}))).toEqual(['unchecked']);
  });

  test('no bytes make it throw', async () => {
    await fc.assert(
      fc.asyncProperty(fc.uint8Array(), async (bytes) => {
        expect(levels(await checkConfiguration(bytes, upload, {}))).toEqual(['unchecked']);
      }),
    );
  });
});

describe('large and costly input', () => {
  const names = Array.from({ length: 100_000 }, (_, index) => `d${index % 500}/f${index}.dll`);

  test('100,000 files are counted, and their tree is cut short', async () => {
    expect((await check(zip(pe('**/*.dll', ANY_NUMBER)), packed(names))).signatures).toBe(100_000);
    const [finding] = (await check(zip(pe('**/*.dll')), packed(names))).findings;
    expect(finding.message).toContain('100,000 files');
    expect(finding.detail.split('\n').length).toBeLessThan(60);
  });

  test('runs of * and ** do not multiply', async () => {
    const path = `${'**/a/'.repeat(30)}${'*a'.repeat(30)}*b*.exe`;
    const upload = packed([`${'a/'.repeat(100)}${'a'.repeat(200)}.exe`]);
    expect((await check(zip(pe(path)), upload)).findings[0].message).toContain('matches no file');
  });

  test('nested wildcards that do multiply are left unchecked', async () => {
    const nested =
      `<directory path="**" ${ANY_NUMBER}>`.repeat(20) + pe('a.exe') + '</directory>'.repeat(20);
    expect((await check(zip(nested), packed([`${'a/'.repeat(100)}a.exe`]))).findings).toMatchObject(
      [{ level: 'unchecked', message: expect.stringContaining('too much work') }],
    );
  });
});
