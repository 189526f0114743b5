import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { describeError } from '../../src/base/errors.js';
import { execute } from '../../src/signing/execute.js';
import { folderWith, HELLO } from './folders.js';
import { planStep } from './plan.js';
import { inVirtualTime, virtualClock } from './virtual-time.js';
import { zipOf } from './zips.js';

function storeIn(sandbox) {
  return {
    async uploadTemporary({ rawFile, files, root }) {
      const name = rawFile ? path.basename(rawFile) : `unsigned-${randomUUID()}`;
      const entries = files?.map((file) => [
        path.relative(root, file.path),
        fs.readFileSync(file.path),
      ]);
      const content = rawFile ? fs.readFileSync(rawFile) : await zipOf(Object.fromEntries(entries));
      return { name, id: String(sandbox.addArtifact(name, content, { archived: !rawFile })) };
    },
    async delete({ id }) {
      const { ACTIONS_RESULTS_URL: url, ACTIONS_RUNTIME_TOKEN: token } = sandbox.artifactStoreEnv();
      const [, run, job] = JSON.parse(Buffer.from(token.split('.')[1], 'base64url')).scp.split(':');
      const call = (method, body) =>
        fetch(new URL(`/twirp/github.actions.results.api.v1.ArtifactService/${method}`, url), {
          method: 'POST',
          headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
          body: JSON.stringify(body),
        }).then((reply) => reply.json());
      const inRun = { workflow_run_backend_id: run, workflow_job_run_backend_id: job };
      const { artifacts } = await call('ListArtifacts', { ...inRun, id_filter: id });
      await call('DeleteArtifact', artifacts[0]);
    },
  };
}

/** A job's place. `step` is the name that the job and step have in each attempt. */
export function hostFor(service, options = {}) {
  const { files = { 'app.exe': HELLO }, workspace = folderWith(files) } = options;
  const { branch = 'main', runId = '77', attempt = 1, step, run } = options;
  const store = storeIn(service.sandbox);
  return {
    origin: () => ({
      repositoryUrl: 'https://github.com/acme/widget',
      branch,
      commit: 'c0ffee',
      buildUrl: `https://github.com/acme/widget/actions/runs/${runId}/attempts/${attempt}`,
    }),
    cwd: workspace,
    tempFolder: folderWith(),
    run: {
      id: runId,
      repository: 'acme/widget',
      attempt: String(attempt),
      keepsIdOnRetry: true,
      step,
      ...run,
    },
    artifacts: () => store,
    ...options.host,
  };
}

/** Runs a step's inputs in this process, in virtual time. It never throws. */
export async function runInputs(service, inputs, options = {}) {
  const { clock = virtualClock() } = options;
  const host = hostFor(service, options);
  const { cwd: workspace, tempFolder: temp } = host;
  const events = [];
  const emit = (event) => {
    events.push(event);
    options.onEvent?.(event);
  };
  const context = { signal: options.signal ?? new AbortController().signal, clock, emit };
  const ending = await inVirtualTime(() => execute(planStep(inputs, host), host, context)).catch(
    (error) => ({ error }),
  );
  const said = (level) =>
    events.filter((event) => event.level === level).map(({ message }) => message);
  return {
    ...{ workspace, temp, events, result: ending.result, error: ending.error },
    failure: ending.error ? describeError(ending.error) : '',
    log: said('info').join('\n'),
    warnings: said('warning'),
    /** What the post step does with artifacts that are still lent. */
    async post() {
      for (const { id, deleted } of service.sandbox.artifacts())
        if (!deleted) await host.artifacts().delete({ id: String(id) });
    },
    read: (name) => fs.readFileSync(path.join(workspace, name)),
  };
}
