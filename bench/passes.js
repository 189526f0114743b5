// The measures of a packager's passes. They sign in a sandbox, since each store is another.
import fs from 'node:fs';
import path from 'node:path';
import { startSandbox } from '../dist/lib/index.js';
import { CLI } from './fixtures.js';
import { interleaved, timed } from './harness.js';

const CALLS = 50;
const OUTPUT = ['--outputs', 'setup.exe', '--'];
const PACK = `cp -r "$PROGRAMS" dist; for file in dist/*; do signstep sign "$file"; done
  cat "$PROGRAMS/own-0.exe" dist/* > setup.exe; rm -r dist`;

/** The script prints nothing, so it leaves the mean time of its command in a file. */
const repeat = (command) => `start=$(date +%s%N)
  for file in dist/*; do ${command}; done
  echo $(( ($(date +%s%N) - start) / ${CALLS} )) > nanoseconds; touch setup.exe`;

export async function timePasses({ inScenario, rounds }, fixtures) {
  const sandbox = await startSandbox();
  const env = {
    PATH: [path.dirname(process.execPath), process.env.PATH].join(path.delimiter),
    PROGRAMS: await fixtures.programs(200),
    SIGNPATH_API_URL: sandbox.apiUrl,
    SIGNPATH_API_TOKEN: sandbox.apiToken,
    SIGNPATH_ORGANIZATION_ID: sandbox.organizationId,
    SIGNPATH_PROJECT_SLUG: sandbox.projectSlug,
    SIGNPATH_SIGNING_POLICY_SLUG: 'test-signing',
  };
  const signstep = (cwd, args) => timed(process.execPath, [CLI, ...args], { cwd, env });
  const inTurn = (commands) => () =>
    inScenario({}, async (_, cwd) => {
      let ms = 0;
      for (const args of commands) ms += (await signstep(cwd, args)).ms;
      return { ms };
    });

  const few = await fixtures.programs(CALLS);
  const timeCalls = () =>
    inScenario({}, async (_, cwd) => {
      async function timeOne(pass, command) {
        await signstep(cwd, [pass, 'store', ...OUTPUT, 'sh', '-ec', repeat(command)]);
        return Number(fs.readFileSync(path.join(cwd, 'nanoseconds'), 'utf8')) / 1e6;
      }
      fs.cpSync(few, path.join(cwd, 'dist'), { recursive: true });
      const node = await timeOne('record', 'node -e 0');
      const record = await timeOne('record', 'signstep sign "$file"');
      await signstep(cwd, ['sign', 'store']);
      return { node, record, replay: await timeOne('replay', 'signstep sign "$file"') };
    });

  const packager = [...OUTPUT, 'sh', '-ec', PACK];
  try {
    return await interleaved(rounds, {
      calls: timeCalls,
      whole: inTurn([['package', ...packager]]),
      parts: inTurn([
        ['record', 'store', ...packager],
        ['sign', 'store'],
        ['replay', 'store', ...packager],
        ['sign', 'setup.exe'],
      ]),
    });
  } finally {
    await sandbox.close();
  }
}
