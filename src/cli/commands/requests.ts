// The commands that look at signing requests, and decide them.
import { mkdirSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { mapConcurrently } from '../../base/collections.js';
import {
  describeError,
  SignstepError,
  throwIfAborted,
  toSignstepError,
} from '../../base/errors.js';
import { statIfExists } from '../../base/files/content.js';
import { formatPath, toSafeFileName, TEMPORARY_PREFIX } from '../../base/files/paths.js';
import { LIMITS } from '../../base/limits.js';
import { shorten } from '../../base/text.js';
import type { RequestFilter, SigningRequest, SigningRequestSummary } from '../../service/index.js';
import { describeState, values, getVariableName } from '../../signing/index.js';
import { createFlag, appendValue, type ApiCommand, type ApiInvocation } from '../command.js';
import { formatColumns } from '../terminal.js';
import { describeRequest, readRequest } from './show.js';

function getRequestIds({ options }: ApiInvocation): string[] {
  return options.signingRequestId?.map(({ id }) => id) ?? [];
}

const status: ApiCommand = {
  usage: 'status <id>',
  description: "Print a request's status.",
  examples: ['status "$id"'],
  async run(call) {
    const [id = ''] = getRequestIds(call);
    const { status, workflowStatus, isFinalStatus, webLink } =
      await call.client.requests.status(id);
    const value = { signingRequestId: id, status, workflowStatus, isFinalStatus, webLink };
    await call.report(value, describeState(value));
  },
};

const show: ApiCommand = {
  usage: 'show <id>',
  description: 'Print who sent a request, from where, what it would sign, and its problems.',
  examples: ['show "$id"'],
  async run(call) {
    const shown = await readRequest(getRequestIds(call)[0] ?? '', call);
    await call.report(shown, describeRequest(shown));
  },
};

interface ListFlags extends Pick<RequestFilter, 'submittedAfter' | 'submittedBefore'> {
  status?: string[];
  limit?: number;
}

/** The list's headings, and the members that they stand for. */
const COLUMNS = {
  ID: 'signingRequestId',
  STATUS: 'status',
  PROJECT: 'projectSlug',
  POLICY: 'signingPolicySlug',
  SUBMITTED: 'submittedAt',
  SUBMITTER: 'submittedByName',
  BRANCH: 'branch',
  DESCRIPTION: 'description',
} as const;

type Row = Partial<Record<(typeof COLUMNS)[keyof typeof COLUMNS], string | null>>;

const list: ApiCommand<ListFlags> = {
  usage: 'list',
  description: 'List signing requests.',
  examples: ['list --status WaitingForApproval', 'list --submitted-after 2026-01-01 --json'],
  inputs: ['projectSlug', 'signingPolicySlug'],
  flags: [
    createFlag('--status <status>', 'Only those in this status. Can be repeated.').argParser(
      appendValue,
    ),
    createFlag(
      '--submitted-after <time>',
      'Only those submitted after a time in ISO 8601.',
      values.parseTime,
    ),
    createFlag('--submitted-before <time>', 'Only those submitted before it.', values.parseTime),
    createFlag('--limit <count>', 'Stop after this many.', values.parseCount),
  ],
  async run(call) {
    const { projectSlug, signingPolicySlug } = call.options;
    const { status, submittedAfter, submittedBefore, limit = Infinity } = call.flags;
    const filter = { projectSlug, signingPolicySlug, submittedAfter, submittedBefore };
    const found: SigningRequestSummary[] = [];
    for await (const request of call.client.requests.list({
      ...filter,
      signingRequestStatus: status,
    })) {
      if (found.length < limit) found.push(request);
      if (found.length >= limit) break;
    }
    const describeSource = (name: string): string =>
      call.command.getOptionValue(name) === undefined ? ` (from ${getVariableName(name)})` : '';
    const filters = [
      projectSlug && `project ${projectSlug}${describeSource('projectSlug')}`,
      signingPolicySlug &&
        `signing policy ${signingPolicySlug}${describeSource('signingPolicySlug')}`,
      status && `status ${status.join(' or ')}`,
      submittedAfter && `submitted after ${String(submittedAfter)}`,
      submittedBefore && `submitted before ${String(submittedBefore)}`,
    ].filter(Boolean);
    const verdict = found.length === 0 ? 'No request fits the filter' : 'The filter is';
    if (filters.length > 0) call.terminal.say('info', `${verdict}: ${filters.join(', ')}.`);

    const rows = await mapConcurrently(found, LIMITS.concurrentRequests, (each) =>
      withDetails(each, call),
    );
    const cells = rows.map((row) =>
      Object.values(COLUMNS).map((name) => shorten((row[name] ?? '').replace(/\s+/g, ' '), 120)),
    );
    await call.report(rows, formatColumns([Object.keys(COLUMNS), ...cells]));
  },
};

/** The list has no branch or description. A row whose request cannot be read goes without them. */
async function withDetails(summary: SigningRequestSummary, call: ApiInvocation): Promise<Row> {
  const details = await call.client.requests.get(summary.signingRequestId).catch(() => undefined);
  throwIfAborted(call.context.signal);
  // The service may leave any member out.
  const origin: Partial<SigningRequest['origin']> = details?.origin;
  const branch = origin?.repositoryData?.branchName ?? null;
  return { ...summary, branch, description: details?.description ?? null };
}

const approve: ApiCommand = {
  usage: 'approve <ids...>',
  description: 'Approve requests. On a terminal, it shows each and asks first.',
  examples: ['approve "$id" "$other_id"'],
  run: (call) =>
    decideEach(call, 'approved', async (id) => {
      const { terminal, context } = call;
      if (terminal.canAsk) {
        const question = `${describeRequest(await readRequest(id, call))}\n\nApprove it?`;
        if (!(await terminal.confirm(question, context.signal)))
          throw new SignstepError('aborted', 'The request was left as it is.');
      }
      await call.client.requests.approve(id);
    }),
};

const deny: ApiCommand<{ reason?: string }> = {
  usage: 'deny <ids...>',
  description: 'Deny requests that are waiting.',
  examples: ['deny "$id" --reason "Not a release build"'],
  flags: [createFlag('--reason <text>', 'Why they are denied.')],
  run: (call) =>
    decideEach(call, 'denied', (id) => call.client.requests.deny(id, call.flags.reason)),
};

const cancel: ApiCommand = {
  usage: 'cancel <ids...>',
  description: 'Cancel requests.',
  examples: ['cancel "$id"'],
  run: (call) => decideEach(call, 'cancelled', (id) => call.client.requests.cancel(id)),
};

/** A request that cannot be decided does not hold up the others. */
async function decideEach(
  call: ApiInvocation,
  done: string,
  decide: (id: string) => Promise<void>,
): Promise<void> {
  const ids = getRequestIds(call);
  const results: object[] = [];
  const lines: string[] = [];
  const failures: SignstepError[] = [];
  for (const id of ids) {
    try {
      await decide(id);
      results.push({ signingRequestId: id, [done]: true });
      lines.push(`Request ${id} was ${done}.`);
    } catch (thrown) {
      if (ids.length === 1) throw thrown;
      const error = describeError(thrown);
      results.push({ signingRequestId: id, [done]: false, error });
      failures.push(
        new SignstepError(toSignstepError(thrown).code, `Request ${id} was not ${done}. ${error}`),
      );
      if (call.context.signal.aborted) break;
    }
  }
  await call.report(ids.length === 1 ? results[0] : results, lines.join('\n'));
  const [first] = failures;
  if (first) throw new SignstepError(first.code, failures.map(describeError).join('\n'));
}

const download: ApiCommand<{ output?: string }> = {
  usage: 'download <id>',
  description: "Fetch a request's unsigned artifact.",
  examples: ['download "$id" --output unsigned.zip'],
  inputs: ['outputArtifactDirectory'],
  flags: [
    createFlag('--output <file>', 'The file to write. Default: the name that the service gives.'),
  ],
  async run(call) {
    const [id = ''] = getRequestIds(call);
    const { output } = call.flags;
    const folder = call.options.outputArtifactDirectory ?? '.';
    const first = path.resolve(folder, output ?? `${TEMPORARY_PREFIX}${id}`);
    mkdirSync(path.dirname(first), { recursive: true });
    const { size, fileName } = await call.client.requests.downloadUnsigned(id, first);
    const target = output
      ? first
      : path.resolve(folder, toSafeFileName(fileName) ?? `unsigned-${id}`);
    // The signed file of the same name may well be there, and the service chose this name.
    if (!output && statIfExists(target)) {
      rmSync(first);
      const hint = 'Name the file to write with --output.';
      throw new SignstepError('file-system', `${target} exists already.`, { hint });
    }
    renameSync(first, target);
    await call.report({ path: target, size }, formatPath(process.cwd(), target));
  },
};

export const REQUEST_COMMANDS = [status, show, list, approve, deny, cancel, download];
