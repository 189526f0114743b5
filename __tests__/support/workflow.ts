// Plays a workflow's jobs in turn, each in a workspace of its own, against a sandbox.
// Our action and the `run` steps are real. Other actions have stand-ins.
import fs from 'node:fs';
import path from 'node:path';
import { minimatch } from 'minimatch';
import { parse } from 'yaml';
import { findCommonFolder } from '../../src/base/files/paths.js';
import { folderWith, readTree } from './folders.js';
import { readVariables } from './job.js';
import { plainEnvironment, runStep, start } from './step.js';
import { readZip, zipOf } from './zips.js';

export const TAG = {
  event_name: 'push',
  ref: 'refs/tags/v1.0.0',
  ref_name: 'v1.0.0',
  ref_type: 'tag',
};
export const PULL_REQUEST = {
  event_name: 'pull_request',
  ref: 'refs/pull/7/merge',
  ref_name: '7/merge',
  ref_type: 'branch',
};

function evaluate(expression, contexts) {
  const code = expression.replace(/'[^']*'|\.([\w-]+)/g, (all, name) =>
    name ? `?.['${name}']` : all,
  );
  return new Function(...Object.keys(contexts), `return ${code}`)(...Object.values(contexts)) ?? '';
}

const fill = (text, contexts) =>
  String(text).replace(/\$\{\{(.*?)\}\}/g, (_, expression) => evaluate(expression, contexts));
const fillAll = (values = {}, contexts) =>
  Object.fromEntries(Object.entries(values).map(([name, text]) => [name, fill(text, contexts)]));
const isDue = (condition = 'true', contexts) =>
  evaluate(String(condition).replace(/^\$\{\{|\}\}$/g, ''), contexts);

function writeTree(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
}

async function readArtifacts({ sandbox }, pattern) {
  const found = sandbox.artifacts().filter((it) => !it.deleted && minimatch(it.name, pattern));
  if (found.length === 0) throw new Error(`No artifact is named ${pattern}.`);
  const trees = found.map(({ name, content, archived }) =>
    archived ? readZip(Buffer.from(content)) : { [name]: Buffer.from(content) },
  );
  return Object.assign({}, ...(await Promise.all(trees)));
}

const STAND_INS = {
  'actions/checkout': (_, { workspace, repository }) => writeTree(workspace, repository),
  // Like the real one, it drops modes and hidden files, and names files from their common folder.
  async 'actions/upload-artifact'(inputs, { workspace, temp, service }) {
    const lines = inputs.path
      .trim()
      .split('\n')
      .map((line) => path.resolve(workspace, line));
    const matches = (name, pattern) => minimatch(name, pattern, { dot: true });
    const found = [workspace, temp]
      .flatMap((folder) =>
        Object.entries(readTree(folder)).map(([name, content]) => [
          path.join(folder, name),
          content,
        ]),
      )
      .filter(([file]) => lines.some((line) => matches(file, line) || matches(file, `${line}/**`)));
    const starts = lines.map((line) => path.resolve(line.replace(/[^/]*[*?].*/, '')));
    const root = findCommonFolder(
      starts.map((start) => (fs.statSync(start).isDirectory() ? start : path.dirname(start))),
    );
    const files = found
      .map(([file, content]) => [path.relative(root, file), content])
      .filter(([name]) => inputs['include-hidden-files'] === 'true' || !/(^|\/)\./.test(name));
    if (files.length === 0) throw new Error(`Nothing to upload at ${inputs.path}.`);
    const zip = await zipOf(Object.fromEntries(files));
    service.sandbox.addArtifact(inputs.name, zip, { archived: true });
  },
  async 'actions/download-artifact'(inputs, { workspace, service }) {
    const files = await readArtifacts(service, inputs.name ?? inputs.pattern);
    writeTree(path.resolve(workspace, inputs.path ?? '.'), files);
  },
};

async function runOurStep(inputs, job) {
  const { service, workspace, github, name, posts } = job;
  const runner = folderWith({ env: '', path: '' });
  const toSandbox =
    inputs['api-token'] && inputs.via !== 'sandbox'
      ? {
          'connector-url': service.connectorUrl,
          'api-url': service.apiUrl,
          'github-token': service.connector['github-token'],
          'trusted-roots': service.connector['trusted-roots'],
        }
      : {};
  const env = {
    GITHUB_ENV: path.join(runner, 'env'),
    GITHUB_PATH: path.join(runner, 'path'),
    GITHUB_EVENT_NAME: github.event_name,
    GITHUB_REF: github.ref,
    GITHUB_JOB: name,
    GITHUB_RUN_ATTEMPT: '1',
    ...job.variables,
  };
  const step = await runStep(service, { ...inputs, ...toSandbox }, { workspace, env });
  posts.unshift(step.post);
  Object.assign(job.env, readVariables(env.GITHUB_ENV));
  const bin = fs.readFileSync(env.GITHUB_PATH, 'utf8').trim();
  if (bin) job.env.PATH = bin + path.delimiter + job.env.PATH;
  return step;
}

async function runScript(script, env, job) {
  const GITHUB_OUTPUT = path.join(folderWith({ output: '' }), 'output');
  const options = { cwd: job.workspace, env: { ...job.env, ...env, GITHUB_OUTPUT } };
  const { code, stdout, stderr } = await start('bash', ['-eo', 'pipefail', '-c', script], options)
    .done;
  const set = fs.readFileSync(GITHUB_OUTPUT, 'utf8').matchAll(/^(.+?)=(.*)$/gm);
  const outputs = Object.fromEntries([...set].map(([, name, value]) => [name, value]));
  return { code, outputs, log: stdout + stderr, warnings: stderr.match(/^warning: .*/gm) ?? [] };
}

async function playJob(steps, job, contexts) {
  const ends = [];
  for (const step of steps.filter((each) => isDue(each.if, contexts))) {
    const action = step.uses?.split('@')[0];
    const inputs = fillAll(step.with, contexts);
    const script = job.scripts[step.name] ?? job.scripts[step.run] ?? step.run;
    let end;
    if (!action) end = await runScript(fill(script, contexts), fillAll(step.env, contexts), job);
    else if (action.endsWith('/signstep')) end = await runOurStep(inputs, job);
    else await job.standIns[action](inputs, job);
    if (!end) continue;
    contexts.steps[step.id] = { outputs: end.outputs };
    ends.push(end);
    if (end.code !== 0) break;
  }
  for (const post of job.posts) ends.push(await post());
  return ends;
}

/**
 * `repository` is what a checkout gives. `scripts` replaces `run` steps, by their name or text.
 * `env` is for the `run` steps, and `variables` for our action's. Only a tag has the secrets.
 */
export async function playWorkflow(text, service, options) {
  const { repository, github = TAG, scripts = {}, standIns = {}, variables } = options;
  const workflow = parse(text);
  const secrets = github === TAG ? { SIGNPATH_API_TOKEN: service.sandbox.apiToken } : {};
  const vars = { SIGNPATH_ORGANIZATION_ID: service.sandbox.organizationId };
  const ends = [];
  const hasFailed = () => ends.some(({ code }) => code !== 0);
  for (const [name, spec] of Object.entries(workflow.jobs)) {
    const [[key, values] = ['', ['']]] = Object.entries(spec.strategy?.matrix ?? {});
    for (const value of values) {
      const temp = folderWith();
      const contexts = {
        ...{ secrets, vars, matrix: { [key]: value }, steps: {}, env: {}, runner: { temp } },
        github: { ...github, repository: 'acme/widget', token: 'ghs_token-of-the-job' },
        contains: (text, part) => text.includes(part),
      };
      if (hasFailed() || !isDue(spec.if, contexts)) continue;
      contexts.env = fillAll({ ...workflow.env, ...spec.env }, contexts);
      const env = { ...plainEnvironment(), https_proxy: service.url, ...options.env };
      const job = {
        ...{ name, service, repository, github, scripts, variables, temp, posts: [] },
        standIns: { ...STAND_INS, ...standIns },
        workspace: folderWith(),
        env: { ...env, RUNNER_TEMP: temp, GITHUB_REF_NAME: github.ref_name, ...contexts.env },
      };
      ends.push(...(await playJob(spec.steps, job, contexts)));
    }
  }
  return {
    failure: ends.find(({ code }) => code !== 0)?.log ?? '',
    warnings: ends.flatMap(({ warnings }) => warnings),
    log: ends.map(({ log }) => log).join('\n'),
    readArtifact: (name) => readArtifacts(service, name),
  };
}
