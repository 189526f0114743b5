// Measures of `signstep verify`, beside each format's independent tool.
import { CLI } from './fixtures.js';
import { interleaved, timed, weighed } from './harness.js';
import { packagesIn } from './packages.js';
import { compared, MB, memory } from './rows.js';

const verify = (harness, file) => () =>
  harness.inScenario({}, ({ home }) =>
    weighed([CLI, 'verify', file], { cwd: home, env: { PATH: process.env.PATH } }),
  );
const tool =
  (harness, [program, ...args]) =>
  () =>
    harness.inScenario({}, ({ home }) => timed(program, args, { cwd: home }));

export async function verifying(harness, fixtures) {
  const packages = await packagesIn(fixtures);
  const program = await fixtures.signedProgram(500 * MB);
  const cases = [
    ['a PE file', program, 'openssl dgst -sha256', ['openssl', 'dgst', '-sha256']],
    ['an MSIX', await packages.msix(500 * MB), 'osslsigncode', packages.authenticodeJudge],
    ['an MSI', await packages.msi(500 * MB), 'osslsigncode', packages.authenticodeJudge],
    ['a JAR', await packages.jar(500 * MB), 'jarsigner', packages.jarJudge],
  ];
  return async (rounds) => {
    const rows = [];
    for (const [name, file, toolName, command] of cases) {
      const { ours, theirs } = await interleaved(rounds, {
        ours: verify(harness, file),
        theirs: tool(harness, [...command, file]),
      });
      rows.push(
        compared(
          `Verify ${name} of 500 MB`,
          `1.5 times \`${toolName}\``,
          [ours.ms, theirs.ms],
          ['that', 1.5],
        ),
      );
    }
    return rows;
  };
}

export async function opening(harness, fixtures) {
  const packages = await packagesIn(fixtures);
  const large = await packages.msiOfPrograms(200 * MB);
  const small = await packages.msiOfPrograms(50 * MB);
  return async (rounds) => {
    const { ours, theirs, quarter } = await interleaved(rounds, {
      ours: verify(harness, large),
      theirs: tool(harness, ['msiextract', large]),
      quarter: verify(harness, small),
    });
    return [
      compared(
        'Verify and open an MSI of 200 MB, and verify the programs in it',
        'twice `msiextract`',
        [ours.ms, theirs.ms],
        ['that', 2],
      ),
      compared(
        'Its peak memory',
        'within 20% of 50 MB',
        [ours.peakMiB, quarter.peakMiB],
        ['50 MB', 1.2],
        memory,
      ),
    ];
  };
}
