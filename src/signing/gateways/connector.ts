import path from 'node:path';
import { turnTaker } from '../../base/collections.js';
import { log, timed, type Context } from '../../base/context.js';
import { messageOf, SignstepError, throwIfAborted } from '../../base/errors.js';
import { foldName } from '../../base/files/names.js';
import { LIMITS } from '../../base/limits.js';
import { setting } from '../../base/spelling.js';
import { plural } from '../../base/text.js';
import { writeZip } from '../../base/zip/writer.js';
import type { ArtifactStore, StoredArtifact } from '../../ci/index.js';
import type { Connector, RunArtifact } from '../../service/index.js';
import type { Gateway, Parcel } from './gateway.js';

/** A raw artifact is named after its file, so namesakes go one by one, across a helper's calls too. */
const takeTurn = turnTaker();

/** Artifacts go by the signing's `context`: one that is on its way when a sibling fails must not be lost. */
export function connectorGateway(
  connector: Connector,
  run: () => Omit<RunArtifact, 'artifactId'>,
  artifacts: () => ArtifactStore,
  context: Context,
): Gateway {
  function parcelOf(artifactId: string): Parcel {
    return {
      bytes: 0,
      create: (submission, lookUp, creating) =>
        connector.submit(submission, { ...run(), artifactId }, creating, lookUp),
    };
  }

  /** Uploads a workflow artifact for the service to fetch. */
  async function lend(
    content: Parameters<ArtifactStore['lend']>[0],
    endTurn = (): void => undefined,
  ): Promise<Parcel> {
    const artifact = await timed(context, 'prepare', () => artifacts().lend(content, context));
    let withdrawal: Promise<void> | undefined;
    return {
      ...parcelOf(artifact.id),
      withdraw() {
        withdrawal ??= remove(artifact).then(endTurn);
        return withdrawal;
      },
      async leave() {
        if (withdrawal) return withdrawal;
        const reason = 'the service may have yet to fetch it';
        log(context, 'info', `The unsigned artifact ${artifact.name} is kept, since ${reason}.`);
        endTurn();
      },
    };
  }

  async function remove(artifact: StoredArtifact): Promise<void> {
    try {
      await artifacts().delete(artifact, context);
    } catch (error) {
      const problem = `Could not delete the unsigned artifact ${artifact.name}, which expires in a day`;
      // After a stop, the post step tries again.
      if (!context.signal.aborted) log(context, 'warning', `${problem}: ${messageOf(error)}`);
    }
  }

  return {
    admit(all) {
      // Whether a deleted artifact still counts is not documented. The result needs one more.
      const lent = all.filter(({ kind }) => kind === 'file').length;
      if (lent < LIMITS.workflowArtifacts) return;
      throw new SignstepError(
        'limit',
        `The connector needs a workflow artifact for each of ${plural(lent, 'file')}, and GitHub allows a job ${LIMITS.workflowArtifacts}.`,
        {
          hint: `Set ${setting('archive', 'true')} to send them in one zip, or spread them over several jobs.`,
        },
      );
    },
    async pack(unsigned, { scratch }, { signal }) {
      if (unsigned.kind === 'workflow-artifact') return parcelOf(unsigned.id);
      if (unsigned.kind === 'tree') {
        // Packed on the disk first, so that the result's upload can take unchanged files from there.
        const { files } = await timed(context, 'prepare', () =>
          writeZip(unsigned.files, scratch.next(), signal),
        );
        return { ...(await lend({ files, root: unsigned.root, prefix: 'unsigned' })), files };
      }
      if (unsigned.kind !== 'file') {
        throw new SignstepError('internal', `The connector cannot take a ${unsigned.kind}.`);
      }
      const endTurn = await takeTurn(foldName(path.basename(unsigned.file.path)));
      try {
        throwIfAborted(signal);
        return await lend({ rawFile: unsigned.file.path }, endTurn);
      } catch (error) {
        endTurn();
        throw error;
      }
    },
    status: (...args) => connector.status(...args),
    download: (...args) => connector.download(...args),
    downloadUrl: (id) => connector.downloadUrl(id).href,
    fetchesFromRun: true,
  };
}
