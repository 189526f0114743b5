import path from 'node:path';
import type { Connector, RunArtifact } from '../api/connector.js';
import { log, type Context } from '../core/context.js';
import { messageOf, SignstepError, throwIfAborted } from '../core/errors.js';
import { foldName } from '../files/names.js';
import type { ArtifactContent, ArtifactStore } from './artifact-store.js';
import type { Dispatch, Gateway, Payload } from './gateway.js';

export function connectorGateway(
  connector: Connector,
  run: () => Omit<RunArtifact, 'artifactId'>,
  artifacts: () => ArtifactStore,
): Gateway {
  const takeTurn = turnTaker();

  function submitting(artifactId: string): Dispatch {
    return {
      bytes: 0,
      async submit(submission, { creating }, onCreated) {
        onCreated(await connector.submit(submission, { ...run(), artifactId }, creating));
      },
    };
  }

  async function lending(content: ArtifactContent, context: Context): Promise<Dispatch> {
    const artifact = await artifacts().lend(content, context);
    let withdrawal: Promise<void> | undefined;
    const remove = (): Promise<void> =>
      artifacts()
        .delete(artifact)
        .catch((error: unknown) => {
          const problem = `Could not delete the unsigned artifact ${artifact.name}`;
          log(context, 'warning', `${problem}, which expires in a day: ${messageOf(error)}`);
        });
    return { ...submitting(artifact.id), withdraw: () => (withdrawal ??= remove()) };
  }

  async function prepare(payload: Payload, _: unknown, context: Context): Promise<Dispatch> {
    if (payload.kind === 'workflow-artifact') return submitting(payload.id);
    if (payload.kind === 'tree') return lending({ ...payload, prefix: 'unsigned' }, context);
    if (payload.kind !== 'file') {
      throw new SignstepError('internal', `The connector cannot take a ${payload.kind}.`);
    }
    // A raw artifact is named after its file, so namesakes from several folders go one by one.
    const end = await takeTurn(foldName(path.basename(payload.file.path)));
    try {
      throwIfAborted(context.signal);
      const dispatch = await lending({ rawFile: payload.file.path }, context);
      return { ...dispatch, end, withdraw: async () => dispatch.withdraw?.().then(end) };
    } catch (error) {
      end();
      throw error;
    }
  }

  return {
    prepare,
    status: (id, context) => connector.status(id, context),
    download: (id, target, context) => connector.download(id, target, context),
    downloadUrl: (id) => connector.downloadUrl(id).href,
    fetchesFromRun: true,
  };
}

/** Makes a function that waits until a key is free, and gives the means to free it again. */
function turnTaker(): (key: string) => Promise<() => void> {
  const turns = new Map<string, Promise<void>>();
  return async (key) => {
    const earlier = turns.get(key);
    let end = (): void => undefined;
    turns.set(key, new Promise((resolve) => (end = resolve)));
    await earlier;
    return end;
  };
}
