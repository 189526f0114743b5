import { expect, test } from '@jest/globals';
import { sign } from '../../src/index.js';
import { respell } from '../../src/options/spelling.js';
import { shell } from '../support/cli.js';
import { startService } from '../support/service.js';
import { runStep } from '../support/step.js';

test.each([
  [
    'Check project-slug and api-token.',
    'Check --project-slug and SIGNPATH_API_TOKEN.',
    'Check projectSlug and apiToken.',
  ],
  ['Set archive: false.', 'Set --archive false.', 'Set archive: false.'],
  ['Set already-signed: skip.', 'Set --already-signed skip.', 'Set alreadySigned: skip.'],
  ['Use signing-request-id: 12', 'Use signstep collect 12', 'Use signingRequestId: 12'],
  ['mode: check finds it.', 'signstep check finds it.', 'check() finds it.'],
])('"%s" is spelled for each front end', (message, cli, library) => {
  expect(['action', 'cli', 'library'].map((front) => respell(message, front))).toEqual([
    message,
    cli,
    library,
  ]);
});

test.each([
  'dist/api-url.exe',
  'api-token.txt is empty.',
  'It is "project-slug".',
  'my-api-url',
  'files: a.exe',
  'the archive: it is damaged',
])('a name or a plain word stays as it is: %s', (message) =>
  expect(respell(message, 'cli')).toBe(message),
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
