// Measures of a step with default inputs: it verifies the result and uploads it as an artifact.
import { interleaved } from './harness.js';
import { compared, fewer, memory, size, time } from './rows.js';

const MOST_MIB = 200;

export async function wholeJob(harness, fixtures) {
  const app = await fixtures.app();
  const scenario = { result: await fixtures.signedZip(app) };
  const withArtifact = (run) => ({ ...run, artifactBytes: Number(run.artifacts.at(-1).size) });
  const onRoute = (route) => () => harness.wholeJob(scenario, app, route).then(withArtifact);
  return async (rounds) => {
    const { api, peer, connector } = await interleaved(fewer(rounds), {
      api: onRoute(harness.routes.api),
      peer: harness.peerJob && (() => harness.peerJob(scenario, app).then(withArtifact)),
      connector: onRoute(harness.routes.connector),
    });
    const target = '0.35 of upload, the peer and upload';
    return [
      compared('The whole job through the REST API', target, [api.ms, peer?.ms], ['those', 0.35]),
      compared(
        'The whole job through the connector',
        target,
        [connector.ms, peer?.ms],
        ['those', 0.35],
      ),
      [
        'Its peak memory',
        memory(MOST_MIB),
        `API ${memory(api.peakMiB)}; connector ${memory(connector.peakMiB)}`,
        Math.max(api.peakMiB, connector.peakMiB) <= MOST_MIB,
      ],
      compared(
        "The uploaded artifact's size",
        "1.2 times that at the toolkit's default level",
        [connector.artifactBytes, peer?.artifactBytes],
        ['that', 1.2],
        size,
      ),
    ];
  };
}

export async function growth(harness, fixtures) {
  const job = (scenario, app, inputs) => () =>
    harness.wholeJob(scenario, app, { ...harness.routes.api, ...inputs });
  const kinds = {
    async programs(count) {
      const app = await fixtures.programs(count);
      return job({ result: await fixtures.signedZip(app) }, app);
    },
    async 'programs with a `.sha256` file each'(count) {
      const result = await fixtures.signedZip(await fixtures.programs(count));
      const inputs = { files: 'app/*.exe', refresh: 'app/*.sha256' };
      return job({ result }, await fixtures.withSidecars(count), inputs);
    },
    async requests(count) {
      const result = await fixtures.signedProgram(0);
      return job({ result }, await fixtures.copies(count, 0), { archive: 'false' });
    },
  };
  const cases = [];
  for (const [kind, make] of Object.entries(kinds)) {
    const count = kind === 'requests' ? 40 : 200;
    cases.push({ kind, count, few: await make(count), many: await make(count * 10) });
  }

  return async (rounds) => {
    const rows = [];
    for (const { kind, count, ...contenders } of cases) {
      const { few, many } = await interleaved(fewer(rounds), contenders);
      const figures = Object.entries({ ms: time, peakMiB: memory, outputBytes: size }).map(
        ([key, format]) => ({ text: format(many[key]), ratio: many[key] / few[key] }),
      );
      rows.push([
        `Time, memory and output for ${(count * 10).toLocaleString('en')} ${kind}`,
        `11 times those for ${count}`,
        figures.map(({ text, ratio }) => `${text}, ratio ${ratio.toFixed(1)}`).join('; '),
        figures.every(({ ratio }) => ratio <= 11),
      ]);
    }
    return rows;
  };
}
