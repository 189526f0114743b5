import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { generalizeLines } from '../../src/cli/init/lines.js';
import { composeConfiguration } from '../../src/configuration/compose.js';
import { Matcher } from '../../src/configuration/match.js';
import { parseConfiguration } from '../../src/configuration/parse.js';
import { listVersionPatterns } from '../../src/base/versions.js';
import { folderWith } from '../support/folders.js';

describe('versions in names', () => {
  test.each([
    ['Widget-1.2.3.msi', 'Widget-*.msi'],
    ['Widget Setup 1.2.3.exe', 'Widget Setup *.exe'],
    ['Widget.Core.10.0.1-preview.3.nupkg', 'Widget.Core.*.nupkg'],
    ['widget-1.0-SNAPSHOT-sources.jar', 'widget-*-sources.jar'],
    ['Widget_1.2.3.0_x64_en-US.msi', 'Widget_*_x64_en-US.msi'],
    ['widget-v2.1-win-x86_64.zip', 'widget-v*-win-x86_64.zip'],
    ['Widget.x64.1.2.3.nupkg', 'Widget.x64.*.nupkg'],
    ['Widget1.2.exe', 'Widget*.exe'],
    ['widget-1.2.3rc1.7z', 'widget-*.7z'],
    ['widget-1.2.3+5f3a2c1.exe', 'widget-*.exe'],
    ['widget-1.2.3-4-g5f3a2c1-arm64.exe', 'widget-*-arm64.exe'],
    ['widget-nightly-5f3a2c1.exe', 'widget-nightly-*.exe'],
    ['widget_1_2_3.exe', 'widget_*.exe'],
    ['widget-20260131.exe', 'widget-*.exe'],
    ['out/**/app-1.0*.msi', 'out/**/app-*.msi'],
    ['widget-v2.exe', 'widget-v*.exe'],
    ['widget-1.2.3-1.x86_64.rpm', 'widget-*-1.x86_64.rpm'],
    ['app-1.2.3/Widget-1.2.3.exe', 'app-*/Widget-*.exe'],
  ])('%s becomes %s', (name, pattern) => {
    expect(listVersionPatterns(name, String)[0]).toBe(pattern);
  });

  test.each([
    'lib/net8.0/Widget.dll',
    'lib/netstandard2.0/log4net.dll',
    'lib/net472/a.dll',
    'win32-x64/7za.exe',
    'i386/sha256.dll',
    'd3dcompiler_47.dll',
  ])('%s has none', (name) => {
    expect(listVersionPatterns(name, String)).toEqual([name]);
  });
});

describe('the paths in a configuration', () => {
  const SIGNED = { state: 'intact', signatures: [] };
  const program = (name, verdict?) => ({ name, format: 'pe', isZip: false, verdict });
  const zipOf = (own, foreign = []) => ({
    name: 'files.zip',
    isZip: true,
    packed: true,
    entries: [...own.map((name) => program(name)), ...foreign.map((name) => program(name, SIGNED))],
  });
  const pathsFor = (...args) =>
    [...composeConfiguration(zipOf(...args)).matchAll(/path="(.*?)"/g)].map(([, path]) => path);
  const many = (name) => Array.from({ length: 12 }, (_, index) => name('abcdefghijkl'[index]));

  test.each([
    ['few files by name', ['a.dll', 'b.dll'], [], ['a.dll', 'b.dll']],
    ['many by their extension', many((each) => `${each}/${each}.dll`), [], ['**/*.dll']],
    ['many by their folder', many((each) => `own/${each}.dll`), ['x.dll'], ['own/*.dll']],
    [
      'many by their family',
      many((each) => `Acme.${each}.dll`),
      ['System.IO.dll'],
      ['**/Acme.*.dll'],
    ],
    ['one name in many folders', many((each) => `${each}/res.dll`), ['a/x.dll'], ['**/res.dll']],
    ["a version beside another's file", ['app-1.0.exe'], ['app-helper.exe'], ['app-[0-9]*.exe']],
    ['any architecture', ['win-x64/app-x86_64.exe'], [], ['win-*/app-*.exe']],
    [
      "an architecture beside another's file",
      ['app-x64.exe'],
      ['app-updater.exe'],
      ['app-x64.exe'],
    ],
    ['a version that no wildcard tells apart', ['a-1.0.dll'], ['a-2.0.dll'], ['a-1.0.dll']],
  ])('name %s', (_, own, foreign, expected) => {
    expect(pathsFor(own, foreign)).toEqual(expected);
  });

  test('match each unsigned file once, and no signed one', () => {
    const part = fc.constantFrom(
      'a',
      'B',
      'a.b',
      'a-1.0',
      'a-2.0',
      'a-1.0-b',
      'v1',
      '[a]',
      ' a',
      '${a}',
    );
    const name = fc
      .tuple(fc.array(part, { minLength: 1, maxLength: 3 }), fc.constantFrom('.exe', '.dll'))
      .map(([parts, extension]) => parts.join('/') + extension);
    const files = fc.uniqueArray(fc.tuple(name, fc.boolean()), {
      minLength: 1,
      maxLength: 120,
      size: 'max',
      selector: ([each]) => each,
    });
    fc.assert(
      fc.property(files, fc.boolean(), (all, mayGainFolders) => {
        const own = ['own.exe', ...all.filter(([, isOwn]) => isOwn).map(([each]) => each)];
        const upload = zipOf(
          own,
          all.filter(([, isOwn]) => !isOwn).map(([each]) => each),
        );
        const xml = composeConfiguration(upload, { mayGainFolders });
        const fit = new Matcher(parseConfiguration(xml).root, new Map()).match(upload);
        expect(fit.mismatches.size).toBe(0);
        expect(
          fit.matches
            .slice(1)
            .map(({ path }) => path)
            .sort(),
        ).toEqual(own.sort());
      }),
      { seed: 17, numRuns: 100 },
    );
  });
});

describe("a workflow's lines", () => {
  test.each([
    [['out/app-1.0.msi'], ['out/app-0.9.msi'], ['out/app-*.msi']],
    [['out/app-x64.msi'], ['out/app-arm64.msi'], ['out/app-x64.msi']],
    [['app-1.0.jar'], ['app-tools-1.0.jar'], ['app-[0-9]*.jar']],
    [['app-1.0.jar'], ['app-1.0-sources.jar'], ['app-[0-9]*.jar', '!app-*-sources.jar']],
    [['app-1.0.jar', 'app-tools-1.0.jar'], [], ['app-*.jar', 'app-tools-*.jar']],
    [['out\\app[1]-1.0.exe'], [], ['out/app[[]1]-*.exe']],
  ])('%j beside %j become %j', async (lines, others, expected) => {
    const names = [...lines, ...others].map((name) => [name.replaceAll('\\', '/'), 'x']);
    expect(await generalizeLines(lines, folderWith(Object.fromEntries(names)))).toEqual(expected);
  });

  test('are relative, and keep their exclusions', async () => {
    const cwd = folderWith({ 'out/a.exe': 'a', 'out/test-1.0.exe': 'b' });
    expect(await generalizeLines([`${cwd}/out`, '!out/test-1.0.exe'], cwd)).toEqual([
      'out',
      '!out/test-*.exe',
    ]);
  });
});
