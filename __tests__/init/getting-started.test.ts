import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { unsignedMsi } from '../sandbox/unsigned.js';
import { answer } from '../support/faults.js';
import { configuration, SIGN } from '../support/configurations.js';
import { folderWith, PROJECT, readTree } from '../support/folders.js';
import { send, startService } from '../support/service.js';
import { signedElsewhere } from '../support/signed.js';
import { NODE, plainEnvironment, start } from '../support/step.js';
import { describeWith } from '../support/tools.js';
import { programOf } from './support/programs.js';

const PAGE = fs.readFileSync(path.join(PROJECT, 'docs/getting-started.md'), 'utf8');
const blocks = (language) =>
  [...PAGE.matchAll(new RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``, 'g'))].map(([, text]) => text);

/** `gh` only notes what it was told, and the repository's remote is a folder. */
const PRELUDE = `set -e
npx() { shift; "$NODE" "$CLI" "$@"; }
gh() { echo "gh $1 $2 $3"; }
git init --quiet --initial-branch main
git config user.name Test
git config user.email test@example.com
git remote add origin "$REMOTE"
`;

describeWith(
  'bash',
  'git',
  'wixl',
  'makensis',
)('the getting-started page', () => {
  test('works from its first command to its last', async () => {
    // The sandbox cannot store a configuration, so the server in front of it does.
    const service = await startService();
    let stored = configuration(`<pe-file>${SIGN}</pe-file>`);
    service.on('Xml', ({ response }) => send(response, { status: 200, body: stored }), Infinity);
    service.on('EditXml', (exchange) => {
      stored = JSON.parse(exchange.call.body).artifactConfigurationXml;
      answer(204)(exchange);
    });
    const remote = folderWith();
    execFileSync('git', ['init', '--quiet', '--bare', remote]);
    const files = {
      'Widget-1.2.3.msi': unsignedMsi({ 'Widget.exe': programOf('Widget') }),
      'Widget.exe': programOf('Widget'),
      'vendor.dll': await signedElsewhere(),
    };
    const cwd = folderWith(
      Object.fromEntries(Object.entries(files).map(([name, content]) => [`dist/${name}`, content])),
    );
    const env = {
      ...plainEnvironment(),
      NODE,
      CLI: path.join(PROJECT, 'dist/cli/index.js'),
      REMOTE: remote,
      SIGNPATH_API_URL: service.apiUrl,
      SIGNPATH_API_TOKEN: service.sandbox.apiToken,
      SIGNPATH_ORGANIZATION_ID: service.sandbox.organizationId,
    };
    // The first three steps come before there is an account.
    const commands = blocks('sh').map((text, index) =>
      index < 3 ? `(unset SIGNPATH_API_TOKEN SIGNPATH_ORGANIZATION_ID\n${text})\n` : text,
    );

    const { code, stderr } = await start('bash', ['-c', PRELUDE + commands.join('')], { cwd, env })
      .done;
    expect({ code, stderr }).toEqual({ code: 0, stderr: expect.not.stringContaining('differs') });
    expect([stored]).toEqual(blocks('xml'));
    expect(readTree(path.join(cwd, 'dist'))).toEqual(files);
    const released = execFileSync('git', ['ls-tree', '-r', '--name-only', 'v1.0.0'], {
      cwd: remote,
    });
    expect(String(released)).toBe(
      '.github/workflows/sign.yml\n.signpath/artifact-configuration.xml\n',
    );
  });
});
