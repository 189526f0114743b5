import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { checkQuotaRate } from '../../src/signing/checks/load.js';
import { configuration, SIGN } from '../support/configurations.js';
import { editJson } from '../support/faults.js';
import { HELLO } from '../support/folders.js';
import { runInputs } from '../support/pipeline.js';
import { startService } from '../support/service.js';

describe('the rate at which a quota is used', () => {
  const PERIOD = { quotaPeriodStart: '2026-01-01', quotaPeriodEnd: '2026-12-31' };
  const warn = (day, currentlyUsed, period = PERIOD) =>
    checkQuotaRate(
      { ...period, yearlyMaxNumberOfIndividualSignatures: { currentlyUsed, quota: 100 } },
      Date.parse(day),
    ).map(({ facts }) => facts.message);

  test('names the day on which it runs out', () => {
    // Half of it has lasted 90 days, and 1 January plus 180 days is 30 June.
    expect(warn('2026-04-01', 50)).toEqual([
      expect.stringMatching(/signatures is used up around 2026-06-30.*ends on 2026-12-31/),
    ]);
  });

  test.each([
    ['a rate that lasts', '2026-04-01', 24, PERIOD],
    ['an unused quota', '2026-04-01', 0, PERIOD],
    ["one release on the period's second day", '2026-01-02', 5, PERIOD],
    ['a period without dates', '2026-04-01', 50, {}],
  ])('is silent about %s', (_, day, used, period) => {
    expect(warn(day, used, period)).toEqual([]);
  });

  test('warns in a signing, which goes on', async () => {
    const service = await startService();
    const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString();
    const quotas = {
      quotaPeriodStart: inDays(-100),
      quotaPeriodEnd: inDays(265),
      yearlyMaxSizeOfArtifactsInBytes: { currentlyUsed: 5e8, quota: 1e9 },
    };
    service.on(
      'Organization',
      editJson((organization) => ({ ...organization, quotas })),
    );
    expect(await runInputs(service, { ...service.api, files: 'app.exe' })).toMatchObject({
      failure: '',
      warnings: [expect.stringMatching(/rate so far.*artifact size[^]*Send only what is signed/)],
    });
  });
});

describe('the narrower files that a check gives', () => {
  const BIG = { 'dist/data.bin': Buffer.alloc(2e6) };
  const program = (path, more = '') => `<pe-file path="${path}" ${more}>${SIGN}</pe-file>`;

  async function check(body, files, inputs = { files: 'dist' }) {
    const all = { ...files, 'a.xml': configuration(`<zip-file>${body}</zip-file>`) };
    const { result } = await runInputs(
      { sandbox: {} },
      { mode: 'check', 'artifact-configuration-file': 'a.xml', ...inputs },
      { files: all },
    );
    expect(result.ok).toBe(true);
    const text = result.findings.map(({ message }) => message).join('\0');
    const [, settings] = /send only the rest:\n([^\0]*)/.exec(text) ?? [];
    return { text, settings: settings && parse(settings, { schema: 'failsafe' }) };
  }

  test.each([
    ['a wildcard', program('**\\*.exe', 'max-matches="unbounded"'), 'bin/a.exe', 'dist/**/*.exe'],
    [
      'a directory',
      `<directory path="bin">${program('a.exe')}</directory>`,
      'bin/a.exe',
      'dist/**/a.exe',
    ],
    ['another case', program('app-*.exe'), 'App-1.2.3.exe', 'dist/App-*.exe'],
  ])('fit %s when they are pasted', async (_, body, name, line) => {
    const files = { ...BIG, [`dist/${name}`]: HELLO };
    const { settings } = await check(body, files);
    expect({ ...settings, files: settings.files.trim() }).toEqual({
      files: line,
      root: 'dist',
      archive: 'true',
    });
    const pasted = await check(body, files, settings);
    expect(pasted.text).toMatch(/^1 file .*makes 1 signature/s);
    expect(pasted.settings).toBeUndefined();
  });

  test('are not given where they would save little, or send a file that was left out', async () => {
    const small = { 'dist/a.exe': HELLO, 'dist/a.txt': 'text' };
    expect((await check(program('a.exe'), small)).settings).toBeUndefined();
    const files = { ...BIG, 'dist/a.exe': HELLO, 'dist/test.exe': HELLO };
    const inputs = { files: 'dist/a.exe\ndist/data.bin' };
    expect((await check(program('*.exe'), files, inputs)).settings).toBeUndefined();
  });
});
