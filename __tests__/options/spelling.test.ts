import { expect, test } from '@jest/globals';
import { spellCall, spellOption, spellSetting, withSpelling } from '../../src/base/spelling.js';
import { sign } from '../../src/library/index.js';
import { getSpelling } from '../../src/signing/options/read.js';
import { shell } from '../support/cli.js';
import { HELLO } from '../support/folders.js';
import { startService } from '../support/service.js';
import { runStep } from '../support/step.js';

test.each([
  [() => spellOption('project-slug'), 'project-slug', '--project-slug', 'projectSlug'],
  [() => spellOption('api-token'), 'api-token', 'SIGNPATH_API_TOKEN', 'apiToken'],
  [() => spellSetting('archive', 'false'), 'archive: false', '--archive false', 'archive: false'],
  [
    () => spellSetting('already-signed', 'skip'),
    'already-signed: skip',
    '--already-signed skip',
    'alreadySigned: "skip"',
  ],
  [
    () => spellCall('collect', { 'signing-request-id': '12' }),
    'signing-request-id: 12',
    'signstep collect 12',
    'collect({ apiToken, signingRequestId: "12" })',
  ],
  [() => spellSetting('mode', 'check'), 'mode: check', 'signstep check', 'check()'],
])('a mention is spelled for each front end: %#', (mention, ...expected) => {
  const fronts = ['action', 'cli', 'library'];
  expect(fronts.map((front) => withSpelling(getSpelling(front), mention))).toEqual(expected);
});

test.each(['public-key', 'api-url.exe', 'my-api-url'])(
  'a file named %s keeps its name',
  async (name) => {
    const { stderr } = await shell(await startService(), { [name]: HELLO }).run('verify', name);
    expect(stderr).toMatch(new RegExp(`[ :]${name}\\b`));
    expect(stderr).not.toContain(`--${name}`);
  },
);

test("a mistake names the option in the caller's spelling", async () => {
  const service = await startService();
  const step = await runStep(service, { ...service.api, files: 'app.exe', 'project-slug': 'a b' });
  const command = await shell(service).run('sign', 'app.exe', '--project-slug', 'a b');
  const error = await sign({ via: 'sandbox', files: 'app.exe', projectSlug: 'a b' }).catch(
    (thrown) => thrown,
  );
  expect(
    [step.error, command.stderr, error.message].map((text) => /\S+(?= is "a b")/.exec(text)[0]),
  ).toEqual(['project-slug', '--project-slug', 'projectSlug']);
});
