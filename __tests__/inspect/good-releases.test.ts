// Releases that users' systems accept, and that must therefore be green and quiet.
import { expect, test } from '@jest/globals';
import { program } from '../support/signed.js';
import { describeWith } from '../support/tools.js';
import { zipOf } from '../support/zips.js';
import { signedBy } from './support/chains.js';
import { build } from '../sandbox/unsigned.js';
import { gate, GREEN, release, VALID } from './support/release.js';

const [A, B] = [program('a'), program('b')];
const allowOf = ({ failures }) => JSON.parse(/allow: (.*)/.exec(failures.at(-1))[1]);

describeWith(
  'openssl',
  'osslsigncode',
  'makensis',
  '7zz',
)("a packager's own files", () => {
  function installer(files, ...lines) {
    const script = [
      'OutFile built.out',
      'Section',
      'InitPluginsDir',
      'System::Call "kernel32::GetTickCount()"',
      'nsExec::Exec "cmd"',
      'SetOutPath $INSTDIR',
      ...lines,
      'SectionEnd',
    ];
    return build({ ...files, 'a.nsi': script.join('\n') }, 'makensis', ['a.nsi']);
  }
  const stock = () =>
    installer(
      { 'app.exe': signedBy(A), 'elevate.exe': B },
      'File app.exe',
      'File /oname=resources\\elevate.exe elevate.exe',
    );

  test('get one plain line when signing', async () => {
    const setup = stock();
    const run = await release({ 'setup.exe': setup }, { 'setup.exe': signedBy(setup) });
    expect(run).toMatchObject(GREEN);
    expect(run.log.match(/^The packager's own files .*/gm)).toEqual([
      expect.stringMatching(/System\.dll.*elevate\.exe/),
    ]);
  });

  test('fail at the gate, with lines that fit nothing else', async () => {
    const files = { 'Setup-1.0.0.exe': signedBy(stock()) };
    const allow = allowOf(await gate(files));
    expect(allow).toEqual(['unsigned: **/$PLUGINSDIR/*.dll', 'unsigned: **/elevate.exe']);
    expect(await gate(files, { allow })).toMatchObject(VALID);

    const withApp = installer(
      { 'app.zip': await zipOf({ 'own.dll': A }), 'own.exe': B },
      'File /oname=$PLUGINSDIR\\app.zip app.zip',
      'File /oname=$PLUGINSDIR\\own.exe own.exe',
    );
    const { failures } = await gate({ 'setup.exe': signedBy(withApp) }, { allow });
    expect(failures[0]).toMatch(/app\.zip\/own\.dll.*own\.exe/);
  });
});
