import { beforeAll, describe, expect, test } from '@jest/globals';
import { HELLO, readTree } from '../support/folders.js';
import { digest, program } from '../support/signed.js';
import { collect, sign, staleAmong, textsFor } from './support/signing.js';

const SETUP = program('setup');
/** As long as SETUP, so that its size is a decoy. */
const OTHER = program('other');
const SITE = 'https://example.com/v1.2.0';
const COMMIT = digest('a commit', 'sha1');

const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
const upper = (content, algorithm?) => digest(content, algorithm).toUpperCase();
const base64 = (content, algorithm = 'sha512') => digest(content, algorithm, 'base64');
const wrap = (text, at, lineBreak) => text.slice(0, at) + lineBreak + text.slice(at);
const asset = (FileName, content) => ({
  PackageId: 'Widget',
  FileName,
  SHA1: upper(content, 'sha1'),
  SHA256: upper(content),
  Size: content.length,
});

const TOOLS = {
  'releases.win.json': (setup) =>
    JSON.stringify({ Assets: [asset('Other.exe', OTHER), asset('Setup.exe', setup)] }),
  'RELEASES-beta': (setup) =>
    `\ufeff${upper(OTHER, 'sha1')} Other.exe ${OTHER.length}\r\n${upper(setup, 'sha1')} Setup.exe ${setup.length} # 10%`,
  'nightly.yml': (setup) => `version: 1.2.0
files:
  - url: Setup.exe
    sha512: >-
      ${base64(setup)}
    size: ${setup.length}
  - {url: Other.exe, sha512: ${base64(OTHER)}, size: ${OTHER.length}}
path: Setup.exe
sha512: ${base64(setup)}
`,
  'Acme.Widget.installer.yaml': (setup) => `PackageIdentifier: Acme.Widget
Installers:
- Architecture: x64
  InstallerUrl: ${SITE}/Widget-x64.exe
  InstallerSha256: ${upper(setup)}
- Architecture: arm64
  InstallerUrl: ${SITE}/Other.exe
  InstallerSha256: ${upper(OTHER)}
`,
  'widget.json': (setup) =>
    json({
      version: '1.2.0',
      bin: 'Other.exe',
      architecture: {
        '64bit': { url: `${SITE}/Widget.exe#/dl.7z`, hash: `sha512:${digest(setup, 'sha512')}` },
        arm64: {
          url: [`${SITE}/Other.exe`, `${SITE}/Setup.exe`],
          hash: [digest(OTHER), digest(setup)],
        },
      },
    }),
  'chocolateyInstall.ps1': (setup) => `$packageArgs = @{
  url            = '${SITE}/Other.exe'
  checksum       = '${upper(OTHER)}'
  url64bit       = '${SITE}/Setup.exe'
  checksum64     = '${upper(setup)}'
  validExitCodes = @(0, 3010, 1641)
}
`,
  'dist-manifest.json': (setup) =>
    json({
      artifacts: {
        'Setup.exe': { name: 'Setup.exe', kind: 'installer', checksums: { sha256: digest(setup) } },
        'Other.exe': { name: 'Other.exe', kind: 'installer', checksums: { sha256: digest(OTHER) } },
      },
    }),
  'artifacts.xml': (setup) => `<?xml version='1.0' encoding='UTF-8'?>
<artifacts size='2'>${[setup, OTHER].map(
    (content) => `
  <artifact classifier='osgi.bundle' id='org.example' version='1.2.0'>
    <properties size='3'>
      <property name='artifact.size' value='${content.length}'/>
      <property name='download.size' value='${content.length}'/>
      <property name='download.checksum.sha-256' value='${digest(content)}'/>
    </properties>
  </artifact>`,
  )}
</artifacts>`,
};

const SHAPES = {
  'a reference that equals the size.md': (setup) =>
    `- Setup.exe ${digest(setup)} fixes #${SETUP.length}\n`,
  'a reference on a checksum line.txt': (setup) =>
    `${digest(setup)}  Setup.exe fixes #${SETUP.length}\n`,
  'a build number beside the size.yml': (setup) =>
    `path: Setup.exe\nsha512: ${base64(setup)}\nsize: ${setup.length}\nreleaseNotes: build ${SETUP.length}\n`,
  'a build number and no size.yml': (setup) =>
    `path: Setup.exe\nsha512: ${base64(setup)}\nreleaseNotes: build ${SETUP.length}\n`,
  'two forms of one file.json': (setup) =>
    json({
      _path: 'Setup.exe',
      sha256: digest('built'),
      sha256_in_prefix: digest(setup),
      size_in_bytes: setup.length,
    }),
  'dotted keys.properties': (setup) =>
    `download.size=${setup.length}\ndownload.checksum.sha-256=${digest(setup)}\n`,
  'size in hex.ini': (setup) => `size=0x${setup.length.toString(16)}\nsha256=${digest(setup)}\n`,
  'one installer for two systems.ps1': (setup) =>
    `$a = @{\n  checksum = '${upper(setup)}'\n  checksum64 = '${upper(setup)}'\n}\n`,
  'size beside nested digests.json': (setup) =>
    json({
      build: SETUP.length,
      'Setup.exe': { length: setup.length, commit: COMMIT, hashes: { sha256: digest(setup) } },
      'Other.exe': { length: OTHER.length, hashes: { sha256: digest(OTHER) } },
    }),
  'another file without a digest.json': (setup) =>
    json([
      { name: 'Setup.exe', size: String(setup.length), md5: digest(setup, 'md5') },
      { name: 'Other.exe', size: OTHER.length },
    ]),
  'elements.xml': (setup) => `<?xml version="1.0"?>
<files>
  <file><name>Other.exe</name><size>${OTHER.length}</size><sha1>${digest(OTHER, 'sha1')}</sha1></file>
  <file name="Setup.exe" size="${setup.length}"><hash><DigestValue>${base64(setup, 'sha1')}</DigestValue></hash></file>
</files>`,
  'sections.ini': (setup) =>
    `[x64]\nSize=${setup.length}\nSHA256=${digest(setup)}\n[arm64]\nSize=${OTHER.length}\nSHA256=${digest(OTHER)}\n`,
  'table.md': (setup) =>
    `| Setup.exe | ${setup.length.toLocaleString('en')} bytes | \`${digest(setup)}\` |\n| Other.exe | ${OTHER.length} | ${digest(OTHER)} |\n`,
  'comment first.json': (setup) =>
    `// Generated\n${json([asset('Other.exe', OTHER), asset('Setup.exe', setup)])}`,
  'German.csv': (setup) => `Setup.exe;${setup.length.toLocaleString('de')};${digest(setup)}\n`,
  RECORD: (setup) => `Setup.exe,sha256=${digest(setup, 'sha256', 'base64url')},${setup.length}\n`,
  'size before name.txt': (setup) => `SHA256:\n ${digest(setup)} ${setup.length} Setup.exe\n`,
  'integrity.html': (setup) => `<a href="Setup.exe" integrity="sha384-${base64(setup, 'sha384')}">`,
  B2SUMS: (setup) => `${digest(setup, 'blake2b512')}  Setup.exe\n`,
  'blake-and-sons.txt': (setup) => `${digest(setup)}  Setup.exe\n`,
  'tagged.txt': (setup) => `SHA3-256 (Setup.exe) = ${digest(setup, 'sha3-256')}\n`,
  'named after its digest.txt': (setup) =>
    `${SITE}/${digest(SETUP)}/Setup.exe has ${digest(setup)}\n`,
  'wrapped by PowerShell.txt': (setup) =>
    `Hash : ${wrap(upper(setup, 'sha512'), 73, '\r\n       ')}\r\nPath : Setup.exe\r\n`,
  'wrapped in half.txt': (setup) => `SHA256 (Setup.exe) = ${wrap(digest(setup), 32, '\n')}\n`,
  'wrapped early.py': (setup) => `SHA = ('${wrap(digest(setup), 5, "' +\n  '")}')\n`,
  'wrapped Base64.txt': (setup) => `${wrap(base64(setup), 76, '\n')}\n`,
};

describe.each([
  ['the manifest', TOOLS],
  ['a text of the shape', SHAPES],
])('%s', (_, manifests) => {
  const names = Object.keys(manifests);
  const files = { 'Setup.exe': SETUP, 'Other.exe': OTHER, ...textsFor(manifests, SETUP) };
  let step;
  beforeAll(async () => {
    step = await sign({ refresh: names.join('\n') }, files);
  });

  test.each(names)('%s gets new digests and sizes, and no other byte', (name) => {
    expect([step.failure, step.warnings]).toEqual(['', []]);
    expect(step.read('Setup.exe').length).toBeGreaterThan(SETUP.length);
    expect(String(step.read(name))).toBe(manifests[name](step.read('Setup.exe')));
  });

  test('is reported as stale when it is not named', async () => {
    const stale = await staleAmong(files);
    expect(Object.keys(stale).sort()).toEqual(names.toSorted());
    const isKnownKind = manifests === TOOLS ? true : expect.any(Boolean);
    for (const each of Object.values(stale))
      expect(each).toEqual({ remedy: 'refresh', isKnownKind, isSelected: false });
  });
});

test.each([
  ['MD5SUMS', (name, content) => `${digest(content, 'md5')}  ${name}\n`],
  ['map.yml', (name, content) => `${name}: ${digest(content, 'sha512')}\n`],
])(
  'among the many lines of a large %s, only that of the signed file changes',
  async (name, line) => {
    const count = Math.ceil(2 ** 20 / line('a', 'a').length);
    const others = Array.from({ length: count }, (_, index) =>
      line(`${index}.bin`, `${index}`),
    ).join('');
    const text = (setup) => others + line('Setup.exe', setup) + line('last.bin', 'last');
    const { read } = await sign({ refresh: name }, { 'Setup.exe': SETUP, [name]: text(SETUP) });
    expect(read('Setup.exe')).not.toEqual(SETUP);
    expect(digest(read(name))).toBe(digest(text(read('Setup.exe'))));
  },
);

test('a digest with JSON escapes is rewritten', async () => {
  const escaped = base64(SETUP).replaceAll('+', '\\u002B').replaceAll('/', '\\/');
  expect(escaped).toContain('\\');
  const { read } = await sign(
    { refresh: 'a.json' },
    { 'Setup.exe': SETUP, 'a.json': `{"hash":"${escaped}"}` },
  );
  expect(JSON.parse(read('a.json'))).toEqual({ hash: base64(read('Setup.exe')) });
});

test('a template and an outdated line are filled in by name', async () => {
  const { read } = await sign(
    { refresh: 'latest.yml\nSHA256SUMS' },
    {
      'Setup.exe': SETUP,
      'latest.yml': 'path: Setup.exe\nsha512: TODO\nsize: 0\n',
      SHA256SUMS: `${digest(OTHER)}  Setup.exe\n`,
    },
  );
  const setup = read('Setup.exe');
  expect([String(read('latest.yml')), String(read('SHA256SUMS'))]).toEqual([
    `path: Setup.exe\nsha512: ${base64(setup)}\nsize: ${setup.length}\n`,
    `${digest(setup)}  Setup.exe\n`,
  ]);
});

test("an older version's entry under the same name stays", async () => {
  const feed = (setup) => json([asset('Setup.exe', OTHER), asset('Setup.exe', setup)]);
  const { read } = await sign(
    { refresh: 'feed.json' },
    { 'Setup.exe': SETUP, 'feed.json': feed(SETUP) },
  );
  expect(String(read('feed.json'))).toBe(feed(read('Setup.exe')));
});

test('a size that was not the size in bytes stays, with a warning', async () => {
  const feed = (setup) => json({ file: 'Setup.exe', sha256: digest(setup), size: 3 });
  const { read, warnings } = await sign(
    { refresh: 'a.json' },
    { 'Setup.exe': SETUP, 'a.json': feed(SETUP) },
  );
  expect([String(read('a.json')), warnings]).toEqual([
    feed(read('Setup.exe')),
    [expect.stringContaining('gives Setup.exe the size 3')],
  ]);
});

describe('two files that were the same', () => {
  const manifests = {
    SHA256SUMS: (a, b) => `${digest(a)}  x64/Setup.exe\n${digest(b)}  x86/Setup.exe\n`,
    'feed.json': (a, b) => json([asset('x64/Setup.exe', a), asset('x86/Setup.exe', b)]),
    'map.json': (a, b) =>
      JSON.stringify({ 'x64/Setup.exe': digest(a), 'x86/Setup.exe': digest(b) }),
  };
  const twins = { 'x64/Setup.exe': SETUP, 'x86/Setup.exe': SETUP };

  test('are told apart by name, so that the unsigned copy keeps its digest', async () => {
    const { read, workspace } = await sign(
      { files: 'x86/Setup.exe', refresh: Object.keys(manifests).join('\n') },
      { ...twins, ...textsFor(manifests, SETUP, SETUP) },
    );
    expect(readTree(workspace, 'utf8')).toMatchObject(
      textsFor(manifests, SETUP, read('x86/Setup.exe')),
    );
  });

  test('are refused where a digest has no name', async () => {
    const { failure, service } = await sign(
      { files: '*/Setup.exe', refresh: 'a.txt' },
      { ...twins, 'a.txt': `\nThe digest is ${digest(SETUP)}` },
    );
    expect([failure, service.calls]).toEqual([
      expect.stringMatching(/line 2 that both .*x64.*x86/),
      [],
    ]);
  });
});

describe('before any request, refresh refuses', () => {
  const size = SETUP.length;
  const sha256 = digest(SETUP);
  test.each([
    [
      'sizes in a list of their own',
      json({ sha256: [sha256, digest(OTHER)], size: [size, size] }),
      `number ${size} on line 7`,
    ],
    [
      'two keys that could be the size',
      json({ sha256, size, installedSize: size }),
      'may or may not be the size of Setup.exe',
    ],
    ['only the installed size', json({ sha256, installedSize: size }), 'may or may not'],
    ['a number after a word', `Setup.exe ${sha256} build ${size}`, 'may or may not'],
    ['a digest that is to stay', json({ unsignedSha256: sha256, sha256 }), 'is ambiguous'],
    ['a digest with two meanings', json({ inputSha256: sha256, sha256 }), 'is ambiguous'],
    ['an entry that is to stay', json({ unsigned: { sha256 }, out: { sha256 } }), 'is ambiguous'],
    ['BLAKE3', `BLAKE3 (Setup.exe) = ${digest('x')}`, 'cannot compute'],
    [
      'text that is not UTF-8',
      Buffer.from(`# Größe\n${sha256}  Setup.exe`, 'latin1'),
      'Save it as UTF-8',
    ],
    ['UTF-16 without its mark', Buffer.from(sha256, 'utf16le'), 'needs a byte order mark'],
    ['the size under an unknown key', json({ sha256, taille: size }), 'may or may not'],
    [
      'the size in a section without a digest',
      `[a]\nsize=${size}\nsha256=${sha256}\n[b]\nsize=${size}`,
      'on line 5',
    ],
    ['the size twice on a line', `Setup.exe ${size} ${size} ${sha256}`, 'may or may not'],
    ['the size in prose', `It takes ${size} of them.\n\n${sha256}`, 'may or may not'],
    [
      'a digest that a table has cut',
      `${sha256.slice(0, 40)}  Setup\n${sha256.slice(40)}  .exe`,
      'only a part of the digest of Setup.exe on line 1',
    ],
    [
      'a signed script',
      `$a = '${sha256}'\n# SIG # Begin signature block\n`,
      'would break its signature',
    ],
    [
      'an appcast',
      `<enclosure url="Setup.exe" sparkle:edSignature="${base64(OTHER)}"/>`,
      'would break its signature',
    ],
    [
      'an in-toto statement',
      json({ _type: 'https://in-toto.io/Statement/v1', sha256 }),
      'is an attestation',
    ],
    ['a binary file', Buffer.concat([HELLO, Buffer.from(` ${sha256} `)]), 'holds no hash'],
  ])('%s', async (_, text, message) => {
    const { failure, service } = await sign(
      { refresh: 'manifest' },
      { 'Setup.exe': SETUP, manifest: text },
    );
    expect([failure, service.calls]).toEqual([expect.stringContaining(message), []]);
  });
});

describe('without the unsigned file at hand', () => {
  const names = ['releases.win.json', 'RELEASES-beta', 'nightly.yml', 'dist-manifest.json'];
  const before = Object.fromEntries(names.map((name) => [name, TOOLS[name](SETUP)]));

  test('manifests are matched by name', async () => {
    const { read } = await collect({ refresh: names.join('\n') }, { 'Setup.exe': SETUP }, before);
    expect(names.map((name) => String(read(name)))).toEqual(
      names.map((name) => TOOLS[name](read('Setup.exe'))),
    );
  });

  test('several versions under one name are refused, and nothing is placed', async () => {
    const later = { 'feed.json': json([asset('Setup.exe', OTHER), asset('Setup.exe', SETUP)]) };
    const { failure, workspace } = await collect(
      { refresh: 'feed.json' },
      { 'Setup.exe': SETUP },
      later,
    );
    expect([failure, readTree(workspace, 'utf8')]).toEqual([
      expect.stringContaining('several versions of Setup.exe'),
      later,
    ]);
  });
});
