// Each measure makes its fixtures, and gives rows of: what, the figures, the target, and a verdict.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { parse } from 'yaml';
import { CLI, linkTree, MB } from './fixtures.js';
import { interleaved, timed } from './harness.js';
import { timePasses } from './passes.js';

const ACTION = path.resolve('dist/action/main.js');
const TOOLKIT_UPLOAD = path.resolve('bench/toolkit-upload.js');
/** The fixtures hold unsigned files, and the sandbox's signatures. */
const LENIENT = ['--allow', 'unsigned', '--allow', 'self-signed'];

const time = (ms) => (ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(2)} s`);
const memory = (mib) => `${Math.round(mib)} MiB`;
const size = (bytes) => `${(bytes / MB).toFixed(1)} MB`;

/** Without the other figure, or without a target, there is no verdict. */
function compared(what, ours, other, otherName, most, format = time) {
  if (other === undefined) return [what, format(ours), '', undefined];
  const figures = `${format(ours)}; ${otherName} ${format(other)}; ratio ${(ours / other).toFixed(2)}`;
  return [what, figures, most ?? '', most && ours / other <= most];
}

/** A step with default inputs, which signs a copy of the folder `app` in place. */
function ourJob({ inScenario, url }, app, result, route = 'api', script = ACTION) {
  const address = route === 'api' ? { 'api-url': `${url}/Api` } : { 'connector-url': url };
  return async () => {
    const run = await inScenario({ result }, (step, home) => {
      linkTree(app, path.join(home, 'app'));
      return step([script], { files: 'app', ...address });
    });
    if (!run.artifactBytes) throw new Error('Nothing was uploaded.');
    return { ...run, finishMs: run.endedAt - run.completedAt };
  };
}

/** The vendor's action takes its defaults from the runner, so they are spelled out for both. */
function dropIn(url) {
  return {
    'connector-url': url,
    'github-artifact-id': '1',
    'output-artifact-directory': 'out',
    'wait-for-completion': 'true',
    'wait-for-completion-timeout-in-seconds': '600',
    'service-unavailable-timeout-in-seconds': '600',
    'download-signed-artifact-timeout-in-seconds': '300',
  };
}

/** The same job as the vendor documents it: upload, sign, and upload the result. */
async function peerJob({ inScenario, url, peer }, app, result) {
  const { steps, SignedArtifactAt, artifactBytes } = await inScenario({ result }, async (step) => {
    const steps = [];
    for (const args of [[TOOLKIT_UPLOAD, app], [peer], [TOOLKIT_UPLOAD, 'out']]) {
      steps.push(await step(args, dropIn(url)));
    }
    return { steps };
  });
  const [first, signing, last] = steps;
  const finishMs = signing.endedAt - SignedArtifactAt + last.ms;
  return { ms: first.ms + signing.ms + last.ms, finishMs, artifactBytes };
}

async function job(bench, fixtures) {
  const app = await fixtures.app();
  const result = await fixtures.signedZip(app);
  const earlier = bench.baseline && path.join(bench.baseline, 'dist/action/main.js');
  const { api, connector, peer, before } = await interleaved(bench.rounds, {
    api: ourJob(bench, app, result),
    peer: bench.peer && (() => peerJob(bench, app, result)),
    connector: ourJob(bench, app, result, 'connector'),
    before: earlier && ourJob(bench, app, result, 'api', earlier),
  });
  const finishMs = Math.max(api.finishMs, connector.finishMs);
  const peakMiB = Math.max(api.peakMiB, connector.peakMiB);
  return [
    compared('The whole job through the REST API', api.ms, peer?.ms, 'peer', 0.17),
    compared('The whole job through the connector', connector.ms, peer?.ms, 'peer', 0.17),
    compared('The same through the REST API', api.ms, before?.ms, 'baseline'),
    compared("From Completed to the step's end", finishMs, peer?.finishMs, 'peer', 0.12),
    ['Peak memory of that job', memory(peakMiB), memory(300), peakMiB <= 300],
    compared('The zip that is sent', api.sentBytes, before?.sentBytes, 'baseline', 1.1, size),
    compared('The uploaded artifact', api.artifactBytes, peer?.artifactBytes, 'peer', 1.1, size),
  ];
}

/** The signing step of the workflow that `init` writes, in a workspace with the whole app. */
async function initStep(bench, fixtures) {
  const app = await fixtures.app();
  const CONFIGURATION = '.signpath/artifact-configuration.xml';
  const { xml, workflow } = await bench.inScenario({}, async (step, home) => {
    linkTree(app, path.join(home, 'app'));
    await step([CLI, 'init', 'app', '--project-slug', 'own']);
    const read = (name) => fs.readFileSync(path.join(home, name), 'utf8');
    return { xml: read(CONFIGURATION), workflow: parse(read('.github/workflows/sign.yml')) };
  });
  const written = Object.entries(workflow.jobs.sign.steps.at(-1).with);
  const inputs = {
    ...Object.fromEntries(written.filter(([, value]) => !String(value).startsWith('${{'))),
    allow: workflow.env?.OTHERS_FILES ?? '',
    'api-url': `${bench.url}/Api`,
  };
  const result = await fixtures.signedZip(await fixtures.programs(2, MB));
  const sign = (step, home) => {
    linkTree(app, path.join(home, 'app'));
    fs.mkdirSync(path.join(home, '.signpath'));
    fs.writeFileSync(path.join(home, CONFIGURATION), xml);
    return step([ACTION], inputs);
  };
  const { ours, whole } = await interleaved(bench.rounds, {
    ours: () => bench.inScenario({ result }, sign),
    whole: ourJob(bench, app, await fixtures.signedZip(app)),
  });
  return [
    compared('The signing step that `init` writes', ours.ms, whole.ms, 'the whole job', 0.25),
    [
      'The zip that it sends',
      `${(ours.sentBytes / MB).toFixed(2)} MB`,
      size(MB),
      ours.sentBytes < MB,
    ],
  ];
}

async function dropInStep({ inScenario, url, rounds, baseline }, fixtures) {
  const app = await fixtures.app();
  const scenario = {
    unsigned: await fixtures.unsignedZip(app),
    result: await fixtures.signedZip(app),
  };
  const run = (script) => () => inScenario(scenario, (step) => step([script], dropIn(url)));
  const { ours, before } = await interleaved(rounds, {
    ours: run(ACTION),
    before: baseline && run(path.join(baseline, 'dist/action/main.js')),
  });
  return [compared('A drop-in step for the app', ours.ms, before?.ms, 'baseline', 1.1)];
}

async function growth(bench, fixtures) {
  const jobFor = async (app, level) => ourJob(bench, app, await fixtures.signedZip(app, level));
  const { one, ten, few, many } = await interleaved(1, {
    one: await jobFor(await fixtures.app()),
    ten: await jobFor(await fixtures.tenApps(), 1),
    few: await jobFor(await fixtures.programs(200)),
    many: await jobFor(await fixtures.programs(2000)),
  });
  return [
    compared('Peak memory at ten times the size', ten.peakMiB, one.peakMiB, 'one', 1.25, memory),
    compared('Time at ten times the size', ten.ms, one.ms, 'one', 11),
    compared('The job for 2,000 programs', many.ms, few.ms, '200', 11),
  ];
}

async function verifying({ inScenario, rounds, baseline }, fixtures) {
  const node = (args) => () => inScenario({}, (step) => step(args));
  const tool = (program, args) => () => inScenario({}, (_, cwd) => timed(program, args, { cwd }));
  const [app, nsis, msi] = [
    await fixtures.app(),
    await fixtures.nsis(3000),
    await fixtures.msi(20),
  ];
  const program = await fixtures.signedProgram(500 * MB);
  const libraries = `${app}/**/*.dll`;
  const earlier = baseline && node([path.join(baseline, 'dist/cli/index.js'), 'verify', libraries]);
  const cases = [
    ["the app's libraries", libraries, 'baseline', earlier, 1.15],
    ['an NSIS installer of 3,000 files', nsis, '`7z x`', tool('7zz', ['x', nsis]), 2],
    ['an MSI with 200 MB of programs', msi, '`msiextract`', tool('msiextract', [msi])],
    ['a program of 500 MB', program, '`openssl dgst`', tool('openssl', ['sha256', program])],
  ];
  const rows = [];
  for (const [what, file, otherName, other, most] of cases) {
    const ours = node([CLI, 'verify', file, ...LENIENT]);
    const runs = await interleaved(rounds, { ours, other });
    rows.push(compared(`Verify ${what}`, runs.ours.ms, runs.other?.ms, otherName, most));
  }
  return rows;
}

async function wholeApp({ inScenario, rounds, baseline }, fixtures) {
  const app = await fixtures.app();
  const verify = (cli) => () => inScenario({}, (step) => step([cli, 'verify', app, ...LENIENT]));
  const { ours, before } = await interleaved(rounds, {
    ours: verify(CLI),
    before: baseline && verify(path.join(baseline, 'dist/cli/index.js')),
  });
  return [compared("Verify the app's folder", ours.ms, before?.ms, 'baseline', 1.1)];
}

async function inno({ inScenario, rounds }, fixtures) {
  const installer = await fixtures.inno();
  const { ours, other } = await interleaved(rounds, {
    ours: () => inScenario({}, (step) => step([CLI, 'verify', installer, ...LENIENT])),
    other: () => inScenario({}, (_, cwd) => timed('innoextract', ['-s', installer], { cwd })),
  });
  const what = `Verify an Inno Setup installer of ${size(fs.statSync(installer).size)}`;
  return [
    compared(what, ours.ms, other.ms, '`innoextract`', 2),
    ['Peak memory of that, without 7-Zip', memory(ours.peakMiB), memory(300), ours.peakMiB <= 300],
  ];
}

async function manifests({ inScenario, rounds }, fixtures) {
  const program = path.join(await fixtures.programs(1), 'own-0.exe');
  const md5 = createHash('md5').update(fs.readFileSync(program)).digest('hex');
  const [checksums, yaml] = [await fixtures.checksums(), await fixtures.yaml()];
  const cases = [
    ['Sign beside an `MD5SUMS` of 32 MB', checksums],
    ['Refresh that file', checksums, `${md5}  app.exe\n`],
    ['Refresh a YAML map of 40,000 keys', yaml, `app.exe: ${md5}\n`],
  ];
  const rows = [];
  for (const [what, file, line = ''] of cases) {
    const name = path.basename(file);
    const sign = (step, home) => {
      fs.copyFileSync(program, path.join(home, 'app.exe'));
      fs.writeFileSync(path.join(home, name), fs.readFileSync(file, 'utf8') + line);
      return step([CLI, 'sign', 'app.exe', '--via', 'sandbox', ...(line && ['--refresh', name])]);
    };
    const { run } = await interleaved(rounds, { run: () => inScenario({}, sign) });
    const isMet = run.ms <= 5000 && run.peakMiB <= 400;
    rows.push([what, `${time(run.ms)}, ${memory(run.peakMiB)}`, '5 s, 400 MiB', isMet]);
  }
  return rows;
}

async function limits({ inScenario, rounds }, fixtures) {
  const verify = (folder) => () =>
    inScenario({}, (step) => step([CLI, 'verify', folder, ...LENIENT]));
  const refresh = (folder) => () =>
    inScenario({}, (step, home) => {
      linkTree(folder, home);
      return step([CLI, 'sign', '*/app.exe', '--via', 'sandbox', '--refresh', 'feed.json']);
    });
  const { over, few, many, some, equal } = await interleaved(rounds, {
    over: verify(await fixtures.tinyZips(200, 5000)),
    few: verify(await fixtures.tinyZips(1, 5000)),
    many: verify(await fixtures.tinyZips(10, 5000)),
    some: refresh(await fixtures.equalPrograms(40)),
    equal: refresh(await fixtures.equalPrograms(400)),
  });
  return [
    [
      'Verify zips of a million tiny files',
      `${time(over.ms)}, ${memory(over.peakMiB)}`,
      '',
      undefined,
    ],
    compared('Verify zips of 50,000 tiny files', many.ms, few.ms, '5,000', 11),
    compared('Refresh a feed of 400 equal files', equal.ms, some.ms, '40', 11),
  ];
}

async function waiting({ inScenario, url, peer, rounds }, fixtures) {
  const result = await fixtures.signedZip(await fixtures.programs(1));
  const run = (script, signingMs = 0) =>
    inScenario({ result, signingMs }, (step) => step([script], dropIn(url)));
  const startOf = (script) => async () => {
    const { firstCallAt, startedAt } = await run(script);
    return { ms: firstCallAt - startedAt };
  };
  const start = await interleaved(rounds * 2, {
    ours: startOf(ACTION),
    peer: peer && startOf(peer),
  });

  // These steps mostly sleep, so they run side by side.
  async function meanLag(script, offsetMs) {
    const lags = Array.from({ length: 24 }, async (_, index) => {
      await delay(offsetMs + index * 1000);
      const { SignedArtifactAt, completedAt } = await run(script, 2000 + (index * 118_000) / 23);
      return SignedArtifactAt - completedAt;
    });
    return (await Promise.all(lags)).reduce((total, lag) => total + lag) / lags.length;
  }
  const [ourLag, peerLag] = await Promise.all([meanLag(ACTION, 0), peer && meanLag(peer, 500)]);
  return [
    compared('From the start to the first call', start.ours.ms, start.peer?.ms, 'peer'),
    compared('Mean lag from Completed to the download', ourLag, peerLag, 'peer', 0.2),
  ];
}

async function passes(harness, fixtures) {
  const { calls, whole, parts } = await timePasses(harness, fixtures);
  return [
    compared("A hook's call in `record`", calls.record, calls.node, '`node -e 0`', 3),
    compared("A hook's call in `replay`", calls.replay, calls.node, '`node -e 0`', 3),
    compared('`package` for 200 files', whole.ms, parts.ms, 'its passes and signings', 1.1),
  ];
}

export const MEASURES = {
  job,
  init: initStep,
  dropIn: dropInStep,
  growth,
  verifying,
  folder: wholeApp,
  inno,
  passes,
  manifests,
  limits,
  waiting,
};
