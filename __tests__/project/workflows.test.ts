import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { generatedFiles } from '../../scripts/generate.js';
import { parse } from 'yaml';
import { LIMITS } from '../../src/base/limits.js';
import { toKebabCase } from '../../src/base/spelling.js';
import { checkInstall } from '../../src/signing/options/plan.js';
import { OPTION_NAMES, OPTIONS, OUTPUTS } from '../../src/signing/options/table.js';
import { folderWith, PROJECT } from '../support/folders.js';
import '../support/fresh-bundle.js';
import { givenInputs, planStep } from '../support/plan.js';
import { describeWith } from '../support/tools.js';

const read = (file) => fs.readFileSync(path.join(PROJECT, file), 'utf8');
const inFolder = (folder, ending) =>
  fs
    .readdirSync(path.join(PROJECT, folder))
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name}`);
const RECIPES = inFolder('examples/packagers', '')
  .map((folder) => `${folder}/workflow.yml`)
  .filter((file) => fs.existsSync(path.join(PROJECT, file)));
const WORKFLOWS = [...inFolder('examples', '.yml'), ...RECIPES, '.github/workflows/ci.yml'];
const PAGES = ['README.md', ...inFolder('docs', '.md')];
const UUID = '1b9d6bcd-bbfd-4b2d-9b5d-ab8dfbbd4bed';

const STAND_INS = {
  via: 'connector',
  allow: 'unsigned: a.dll',
  'github-artifact-id': '1',
  'notify-url': 'https://chat.example/hook',
};

/** Every step in a piece of YAML that uses this action. */
function ourSteps(value) {
  if (typeof value !== 'object' || value === null) return [];
  return /\/signstep@|^\.\/$/.test(value.uses) ? [value] : Object.values(value).flatMap(ourSteps);
}

function expectValid({ with: inputs }) {
  const typed = Object.entries(inputs).map(([name, value]) => [
    name,
    String(value).replace(/\$\{\{.*?\}\}/g, STAND_INS[name] ?? UUID),
  ]);
  expect(OPTION_NAMES.map(toKebabCase)).toEqual(expect.arrayContaining(Object.keys(inputs)));
  const filled = Object.fromEntries(typed);
  const warnings =
    inputs.mode === 'install'
      ? checkInstall(givenInputs(filled))
      : planStep(filled, { cwd: PROJECT, tempFolder: PROJECT }).warnings;
  expect(warnings).toEqual([]);
}

test.each(WORKFLOWS)('the inputs in %s parse', (file) => {
  const steps = ourSteps(parse(read(file)));
  expect(steps).not.toEqual([]);
  steps.forEach(expectValid);
});

describe('the docs', () => {
  test('have steps whose inputs parse', () => {
    const steps = PAGES.flatMap((page) =>
      [...read(page).matchAll(/```yaml\n([^]*?)```/g)].flatMap(([, yaml]) => ourSteps(parse(yaml))),
    );
    expect(steps.length).toBeGreaterThan(3);
    steps.forEach(expectValid);
  });

  test('link only to files and headings that exist', () => {
    const anchorsOf = (file) =>
      [...read(file).matchAll(/^#+ (.*)$/gm)].map(([, title]) =>
        title
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
    const broken = PAGES.flatMap((page) =>
      [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)]
        .filter(([, target, anchor]) => {
          const file = target ? path.join(path.dirname(page), target) : page;
          return (
            !fs.existsSync(path.join(PROJECT, file)) ||
            (anchor && !anchorsOf(file).includes(anchor))
          );
        })
        .map(([link]) => `${page}: ${link}`),
    );
    expect(broken).toEqual([]);
  });
});

test('action.yml and the reference pages are what the option table and the limits give', async () => {
  const generated = await generatedFiles({ OPTIONS, OUTPUTS, dashed: toKebabCase }, LIMITS);
  for (const [file, content] of Object.entries(generated)) expect(read(file)).toBe(content);
});

test("action.yml has the vendor's 15 inputs and 4 outputs", () => {
  const { inputs, outputs } = parse(read('action.yml'));
  expect(Object.keys(inputs)).toEqual(
    expect.arrayContaining([
      'connector-url',
      'api-token',
      'organization-id',
      'project-slug',
      'signing-policy-slug',
      'artifact-configuration-slug',
      'github-artifact-id',
      'github-token',
      'parameters',
      'wait-for-completion-timeout-in-seconds',
      'service-unavailable-timeout-in-seconds',
      'download-signed-artifact-timeout-in-seconds',
      'wait-for-completion',
      'output-artifact-directory',
      'skip-decompress',
    ]),
  );
  expect(Object.keys(outputs)).toEqual(
    expect.arrayContaining([
      'signing-request-id',
      'signing-request-web-url',
      'signpath-api-url',
      'signed-artifact-download-url',
    ]),
  );
});

describeWith('actionlint')('actionlint', () => {
  // As a local action, so that its inputs and outputs are checked too.
  function lint(workflow) {
    const cwd = folderWith({
      '.git/HEAD': '',
      'action.yml': read('action.yml'),
      'dist/action/main.js': '',
      'dist/action/post.js': '',
      '.github/workflows/test.yml': workflow.replaceAll('your-org/signstep@v3', './'),
    });
    const { status, stdout, stderr } = spawnSync('actionlint', { cwd, encoding: 'utf8' });
    return { status, output: stdout + stderr };
  }

  test.each([...WORKFLOWS, '.github/workflows/release.yml'])('accepts %s', (file) => {
    expect(lint(read(file))).toEqual({ status: 0, output: '' });
  });

  test('would notice an unknown input', () => {
    expect(lint(read('examples/resubmit.yml').replace('api-token:', 'token:')).output).toContain(
      'input "token" is not defined',
    );
  });
});

describeWith('zizmor')('zizmor', () => {
  function audit(cwd, ...inputs) {
    const flags = ['--offline', '--no-config', '--strict-collection', '--format=json'];
    const { stdout } = spawnSync('zizmor', [...flags, ...inputs], { cwd, encoding: 'utf8' });
    return JSON.parse(stdout).map(({ ident, locations }) => {
      const { concrete } = locations.find(({ symbolic }) => symbolic.kind === 'Primary');
      return `${ident}: ${concrete.feature}`;
    });
  }

  test('finds nothing in our own workflows', () => {
    const own = inFolder('.github/workflows', '.yml');
    expect(audit(PROJECT, ...own, '.github/dependabot.yml', 'action.yml')).toEqual([]);
  });

  test('finds nothing in the examples but the tags that users are told to pin', () => {
    const findings = audit(PROJECT, ...inFolder('examples', '.yml'), ...RECIPES);
    expect(findings).toContain('unpinned-uses: goreleaser/goreleaser-action@v7');
    expect(findings.filter((finding) => !/^unpinned-uses: \S+@v\d+$/.test(finding))).toEqual([]);
  });

  test('would notice an action of ours that is not pinned', () => {
    const workflow = read('.github/workflows/release.yml').replace(/attest@.*/, 'attest@v4');
    const cwd = folderWith({ 'release.yml': workflow });
    expect(audit(cwd, 'release.yml')).toEqual(['unpinned-uses: actions/attest@v4']);
  });
});
