import fs from 'node:fs';
import path from 'node:path';
import { CLI } from './fixtures.js';
import { interleaved, timed } from './harness.js';
import { compared, MB } from './rows.js';

const node = (args, cwd, env) => timed(process.execPath, args, { cwd, env });

/** The values that a step wrote to one of the runner's command files. */
function valuesIn(file, prefix = '') {
  const entries = fs.readFileSync(file, 'utf8').matchAll(/^(.+?)<<(.+)\n([^]*?)\n\2$/gm);
  return Object.fromEntries([...entries].map(([, name, , value]) => [prefix + name, value]));
}

export async function setup(harness, fixtures) {
  const program = await fixtures.program(10 * MB);
  const scenario = { result: await fixtures.signedProgram(10 * MB) };
  const sign = (home, env) => {
    fs.copyFileSync(program, path.join(home, 'app.exe'));
    return node([CLI, 'sign', 'app.exe'], home, env);
  };

  const alone = ({ id, home }) =>
    sign(home, {
      SIGNPATH_API_URL: harness.routes.api['api-url'],
      SIGNPATH_API_TOKEN: 'token',
      SIGNPATH_ORGANIZATION_ID: id,
      SIGNPATH_PROJECT_SLUG: 'widget',
      SIGNPATH_SIGNING_POLICY_SLUG: 'release',
    });
  async function throughHelper({ home, environment }) {
    const env = environment({ mode: 'setup', ...harness.routes.api });
    await node([path.resolve('dist/action/main.js')], home, env);
    try {
      return await sign(home, valuesIn(env.GITHUB_ENV));
    } finally {
      const state = valuesIn(env.GITHUB_STATE, 'STATE_');
      await node([path.resolve('dist/action/post.js')], home, { ...env, ...state });
    }
  }

  return async (rounds) => {
    const { helped, direct } = await interleaved(rounds * 2, {
      helped: () => harness.inScenario(scenario, throughHelper),
      direct: () => harness.inScenario(scenario, alone),
    });
    const what = 'A call through `mode: setup`, for a program of 10 MB';
    return [
      compared(what, '1.5 times `signstep sign` alone', [helped.ms, direct.ms], ['that', 1.5]),
    ];
  };
}
