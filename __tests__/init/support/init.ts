import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { createContext } from '../../../src/base/context.js';
import { init } from '../../../src/cli/init/init.js';
import { folderWith, PROJECT } from '../../support/folders.js';

export const XML = '.signpath/artifact-configuration.xml';
export const WORKFLOW = '.github/workflows/sign.yml';

export async function initIn(files, lines, { productNames = [], all = false, ...options } = {}) {
  const cwd = folderWith(files);
  const warnings = [];
  const context = createContext(undefined, ({ level, message }) => {
    if (level === 'warning') warnings.push(message);
  });
  const slugs = { projectSlug: 'widget', signingPolicySlug: 'release-signing' };
  const result = await init(
    {
      options: { files: lines, artifactConfigurationFile: XML, ...slugs, ...options },
      workflowFile: WORKFLOW,
      force: false,
      productNames,
      all,
      cwd,
      tempFolder: folderWith(),
    },
    context,
  );
  const read = (name) => fs.readFileSync(path.join(cwd, name), 'utf8');
  const pack = result.packFile && read(result.packFile);
  return { ...result, cwd, warnings, pack, xml: read(XML), workflow: read(WORKFLOW) };
}

/** The inputs of the workflow's last signing step as text, and those of a check of the same files. */
export function stepsOf(workflow) {
  const { jobs, env } = parse(workflow);
  const inputs = Object.entries(jobs.sign.steps.at(-1).with)
    .map(([name, value]) => [
      name,
      String(value).replace('${{ env.OTHERS_FILES }}', () => env.OTHERS_FILES),
    ])
    .filter(
      ([, value]) => !value.includes('${{ github') && !/\$\{\{ (secrets|vars|steps)/.test(value),
    );
  const checked = inputs.filter(([name]) => !/-slug$|^signed-/.test(name));
  return [Object.fromEntries(inputs), { ...Object.fromEntries(checked), mode: 'check' }];
}

/** With signstep as a local action, so that its inputs are checked too. */
export function lint(workflow) {
  const cwd = folderWith({
    '.git/HEAD': '',
    'action.yml': fs.readFileSync(path.join(PROJECT, 'action.yml')),
    'dist/action/main.js': '',
    'dist/action/post.js': '',
    [WORKFLOW]: workflow.replaceAll('uses: your-org/signstep@v3', 'uses: ./'),
  });
  const { status, stdout, stderr } = spawnSync('actionlint', { cwd, encoding: 'utf8' });
  return { status, output: stdout + stderr };
}
