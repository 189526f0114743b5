// Runs the bundled action against the sandbox, with the variables and files that a runner gives.
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { SignstepError } from '../base/errors.js';
import { selectFiles } from '../base/files/select.js';
import { startSandbox, type Sandbox } from '../sandbox/index.js';
import type { Invocation } from './command.js';
import { formatColumns } from './terminal.js';

const WORKFLOW = '.github/workflows/release.yml';

export interface Demo {
  origin: Record<string, unknown>;
  signedFiles: string[];
  certificate: string;
  artifact: string;
  summary: string;
}

/** Signs copies of `lines`, or of our own small program, in a made-up workflow run. */
export async function runDemo(
  lines: readonly string[],
  packageFolder: string,
  invocation: Invocation,
): Promise<Demo> {
  // npm runs a script in the package's folder, not where the user typed the command.
  const typedIn = process.env.npm_lifecycle_event === 'demo' ? process.env.INIT_CWD : undefined;
  const ownProgram = path.join(packageFolder, 'demo', 'hello.exe');
  const { files } = await selectFiles({
    lines: lines.length > 0 ? lines : [ownProgram],
    cwd: typedIn ?? process.cwd(),
  });
  const folder = fs.mkdtempSync(path.join(tmpdir(), 'signstep-demo-'));
  const write = (name: string, content: string | Uint8Array = ''): string => {
    const file = path.join(folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, content);
    return file;
  };
  const signedFiles = files.map((file) =>
    write(`workspace/dist/${file.name}`, fs.readFileSync(file.path)),
  );
  write(`workspace/${WORKFLOW}`, 'name: Release\non: push\n');
  const summary = write('runner/summary.md');

  const sandbox = await startSandbox();
  try {
    const succeeded = await runAction(
      path.join(packageFolder, 'dist', 'action', 'main.js'),
      invocation,
      {
        ...buildStepVariables(sandbox),
        GITHUB_WORKSPACE: path.join(folder, 'workspace'),
        RUNNER_TEMP: path.dirname(summary),
        GITHUB_OUTPUT: write('runner/output'),
        GITHUB_STATE: write('runner/state'),
        GITHUB_STEP_SUMMARY: summary,
      },
    );
    const [artifact] = sandbox.artifacts();
    if (!succeeded || !artifact)
      throw new SignstepError('not-completed', "The demo's step failed.");
    const { buildSettingsFile, ...origin } = sandbox.requests()[0]?.origin ?? {};
    return {
      origin: { ...origin, buildSettingsFile: buildSettingsFile?.name },
      signedFiles,
      certificate: write('certificate.pem', sandbox.certificatePem),
      artifact: write(`${artifact.name}.zip`, artifact.content),
      summary,
    };
  } finally {
    await sandbox.close();
  }
}

function buildStepVariables(sandbox: Sandbox): Record<string, string> {
  return {
    'INPUT_API-URL': sandbox.apiUrl,
    'INPUT_API-TOKEN': sandbox.apiToken,
    'INPUT_TRUSTED-BUILD-SYSTEM-TOKEN': sandbox.trustedBuildSystemToken,
    'INPUT_ORGANIZATION-ID': sandbox.organizationId,
    'INPUT_PROJECT-SLUG': sandbox.projectSlug,
    'INPUT_SIGNING-POLICY-SLUG': 'test-signing',
    INPUT_FILES: 'dist',
    // The files are copies, so no publisher's signature is lost.
    INPUT_ALLOW: 'replaced',
    ...sandbox.artifactStoreEnv(),
    // The artifact toolkit would take a proxy even to loopback.
    NO_PROXY: '127.0.0.1',
    no_proxy: '127.0.0.1',
    GITHUB_SERVER_URL: 'https://github.com',
    GITHUB_REPOSITORY: 'example/widget',
    GITHUB_EVENT_NAME: 'push',
    GITHUB_REF: 'refs/heads/main',
    GITHUB_SHA: randomBytes(20).toString('hex'),
    GITHUB_RUN_ID: '1',
    GITHUB_RUN_ATTEMPT: '1',
    GITHUB_JOB: 'sign',
    GITHUB_WORKFLOW_REF: `example/widget/${WORKFLOW}@refs/heads/main`,
  };
}

/** The sandbox ends with the demo, so the post step would have nothing to clean up. */
async function runAction(
  script: string,
  { terminal, context }: Invocation,
  variables: Record<string, string>,
): Promise<boolean> {
  // The demo may itself run in a job, whose run must not be taken for the made-up one.
  const ofJob = /^(INPUT|GITHUB|ACTIONS|STATE)_|^(GITLAB_CI|TF_BUILD|JENKINS_URL|CIRCLECI)$/;
  const inherited = Object.entries(process.env).filter(([name]) => !ofJob.test(name));
  const child = spawn(process.execPath, [script], {
    env: { ...Object.fromEntries(inherited), ...variables },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  context.signal.addEventListener('abort', () => child.kill('SIGINT'), { once: true });
  createInterface({ input: child.stdout }).on('line', (line) => {
    const [, command, escaped = ''] = /^::([\w-]+)[^:]*::(.*)$/.exec(line) ?? [];
    if (command === undefined) terminal.say('info', line);
    else if (command === 'notice' || command === 'warning' || command === 'error')
      terminal.say(command, escaped.replace(/%(0A|0D|25)/g, decodeURIComponent));
  });
  const [code] = (await once(child, 'close')) as [number | null];
  return code === 0;
}

export function describeDemo({ origin, signedFiles, certificate, ...demo }: Demo): string {
  const received = [
    ['  repository', origin.repositoryUrl],
    ['  branch', origin.branch],
    ['  commit', origin.commit],
    ['  build URL', origin.buildUrl],
    ['  workflow file', origin.buildSettingsFile],
  ];
  const places = [
    ...signedFiles.map((file) => ['Signed file', file]),
    ['Certificate', certificate],
    ['Artifact', demo.artifact],
    ['Job summary', demo.summary],
  ];
  return [
    '\nThe origin that the service received, from a made-up workflow run:',
    formatColumns(received.map((row) => row.map(String))),
    '',
    formatColumns(places),
    '\nThe certificate is a throwaway. To check a Windows program with another tool:',
    `  osslsigncode verify -CAfile "${certificate}" -in "${signedFiles[0] ?? ''}"`,
  ].join('\n');
}
