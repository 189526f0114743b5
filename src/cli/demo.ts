import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { SignstepError } from '../base/errors.js';
import { selectFiles } from '../base/files/select.js';
import type { FileReport } from '../inspect/index.js';
import { startSandbox, type Sandbox } from '../sandbox/index.js';
import { runStep } from './demo-runner.js';
import type { Invocation } from './invocation.js';
import { columns } from './terminal.js';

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
  const cwd =
    (process.env.npm_lifecycle_event === 'demo' ? process.env.INIT_CWD : undefined) ??
    process.cwd();
  const ownProgram = path.join(packageFolder, 'demo', 'hello.exe');
  const { files } = await selectFiles({ lines: lines.length > 0 ? lines : [ownProgram], cwd });
  const folder = fs.mkdtempSync(path.join(tmpdir(), 'signstep-demo-'));
  const place = (...parts: string[]): string => {
    const file = path.join(folder, ...parts);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    return file;
  };
  for (const file of files) fs.copyFileSync(file.path, place('workspace', 'dist', file.name));
  fs.writeFileSync(place('workspace', WORKFLOW), 'name: Release\non: push\n');

  const sandbox = await startSandbox();
  try {
    const { succeeded, outputs } = await runStep({
      bundle: path.join(packageFolder, 'dist', 'action'),
      workspace: path.join(folder, 'workspace'),
      runnerFolder: path.dirname(place('runner', 'output')),
      ...stepFor(sandbox),
      onLine: (level, text) => invocation.terminal.say(level, text),
      signal: invocation.context.signal,
    });
    const [artifact] = sandbox.artifacts();
    if (!succeeded || !artifact)
      throw new SignstepError('not-completed', "The demo's step failed.");

    const certificateFile = place('certificate.pem');
    const artifactFile = place(`${artifact.name}.zip`);
    fs.writeFileSync(certificateFile, sandbox.certificatePem);
    fs.writeFileSync(artifactFile, artifact.content);
    const { buildSettingsFile, ...origin } = sandbox.requests()[0]?.origin ?? {};
    return {
      origin: { ...origin, buildSettingsFile: buildSettingsFile?.name },
      signedFiles: (JSON.parse(outputs.get('signed-files') ?? '[]') as FileReport[]).map(
        (file) => file.path,
      ),
      certificate: certificateFile,
      artifact: artifactFile,
      summary: place('runner', 'summary.md'),
    };
  } finally {
    await sandbox.close();
  }
}

function stepFor(sandbox: Sandbox): Record<'inputs' | 'variables', Record<string, string>> {
  return {
    inputs: {
      'api-url': sandbox.apiUrl,
      'api-token': sandbox.apiToken,
      'trusted-build-system-token': sandbox.trustedBuildSystemToken,
      'organization-id': sandbox.organizationId,
      'project-slug': sandbox.projectSlug,
      'signing-policy-slug': 'release-signing',
      files: 'dist',
    },
    variables: {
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
    },
  };
}

export function describeDemo({
  origin,
  signedFiles,
  certificate,
  artifact,
  summary,
}: Demo): string {
  const labels = {
    repositoryUrl: 'repository',
    branch: 'branch',
    commit: 'commit',
    buildUrl: 'build URL',
    buildSettingsFile: 'workflow file',
  };
  const received = Object.entries(labels).map(([key, label]) => [
    `  ${label}`,
    String(origin[key]),
  ]);
  const places = [
    ...signedFiles.map((file) => ['Signed file', file]),
    ['Certificate', certificate],
    ['Artifact', artifact],
    ['Job summary', summary],
  ];
  return [
    '\nThe origin that the service received, from a made-up workflow run:',
    columns(received),
    '',
    columns(places),
    '\nThe certificate is a throwaway. To check a Windows program with another tool:',
    `  osslsigncode verify -CAfile "${certificate}" -in "${signedFiles[0] ?? ''}"`,
  ].join('\n');
}
