// Runs a folder's workflow under act, against a sandbox, and prints what happened as JSON.
// It refuses to run anywhere but in a network namespace that holds nothing but loopback.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { startSandbox } from '../../dist/lib/index.js';

const [action, home, configuration] = process.argv.slice(2);

const links = JSON.parse(execFileSync('ip', ['-json', 'link'])).map(({ ifname }) => ifname);
if (links.join() !== 'lo') throw new Error(`This namespace holds ${links.join(', ')}.`);
execFileSync('ip', ['link', 'set', 'lo', 'up']);

const sandbox = await startSandbox({
  artifactConfiguration: fs.readFileSync(configuration, 'utf8'),
  approval: 100,
});
const { ACTIONS_RESULTS_URL, ACTIONS_RUNTIME_TOKEN } = sandbox.artifactStoreEnv();
const secrets = {
  SIGNPATH_API_TOKEN: sandbox.apiToken,
  GITHUB_TOKEN: 'ghs_token-of-the-job',
  RUNTIME_TOKEN: ACTIONS_RUNTIME_TOKEN,
};
const variables = {
  SIGNPATH_ORGANIZATION_ID: sandbox.organizationId,
  CONNECTOR_URL: sandbox.connectorUrl,
  RESULTS_URL: ACTIONS_RESULTS_URL,
};
const asFlags = (flag, values) =>
  Object.entries(values).map(([name, value]) => `${flag}=${name}=${value}`);

const act = spawn(
  'act',
  [
    'push',
    // Steps run on the host, so no container engine is needed.
    '--platform=ubuntu-latest=-self-hosted',
    '--container-daemon-socket=-',
    '--no-cache-server',
    '--action-offline-mode',
    `--local-repository=your-org/signstep@v3=${action}`,
    '--env=GITHUB_REPOSITORY=acme/widget',
    ...asFlags('--secret', secrets),
    ...asFlags('--var', variables),
  ],
  {
    env: {
      PATH: process.env.PATH,
      HOME: home,
      DOCKER_HOST: `unix://${path.join(home, 'no-engine')}`,
      ACT_DISABLE_VERSION_CHECK: '1',
    },
  },
);
const [stdout, stderr, [code]] = await Promise.all([
  text(act.stdout),
  text(act.stderr),
  once(act, 'close'),
]);
console.log(
  JSON.stringify({
    code,
    log: stdout + stderr,
    requests: sandbox.requests().map(({ via, status }) => ({ via, status })),
    artifactsLeft: sandbox.artifacts().filter(({ deleted }) => !deleted).length,
    certificatePem: sandbox.certificatePem,
    timestampCertificatePem: sandbox.timestampCertificatePem,
  }),
);
await sandbox.close();
