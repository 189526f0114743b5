import type { Command } from 'commander';
import { mapConcurrently } from '../../base/collections.js';
import { throwIfAborted } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import { shorten } from '../../base/text.js';
import type {
  RequestFilter,
  SigningRequest,
  SigningRequestSummary,
  SignPathClient,
} from '../../service/index.js';
import { values, variableFor, type OptionName } from '../../signing/index.js';
import { addOptionFlags, parsedBy, repeated } from '../flags.js';
import { addApiCommand, connect, report, type Invocation } from '../invocation.js';
import { columns } from '../terminal.js';

interface ListFlags extends Pick<RequestFilter, 'submittedAfter' | 'submittedBefore'> {
  status?: string[];
  limit?: number;
}

type Row = Partial<SigningRequestSummary> & { branch: string | null; description: string | null };

/** The service may leave any member out. */
type Details = Pick<SigningRequest, 'description'> & { origin?: Partial<SigningRequest['origin']> };

const HEADINGS = [
  'ID',
  'STATUS',
  'PROJECT',
  'POLICY',
  'SUBMITTED',
  'SUBMITTER',
  'BRANCH',
  'DESCRIPTION',
];
const LONGEST_CELL = 120;

export function addListCommand(program: Command, invocation: Invocation): void {
  const command = addApiCommand(program, 'list', 'List signing requests.', [
    'list --status WaitingForApproval',
    'list --submitted-after 2026-01-01 --json',
  ]);
  addOptionFlags(command, ['projectSlug', 'signingPolicySlug'])
    .option('--status <status>', 'Only those in this status. Can be repeated.', repeated)
    .option(
      '--submitted-after <time>',
      'Only those submitted after a time in ISO 8601.',
      parsedBy(values.time),
    )
    .option('--submitted-before <time>', 'Only those submitted before it.', parsedBy(values.time))
    .option('--limit <count>', 'Stop after this many.', parsedBy(values.count))
    .action(async ({ status, submittedAfter, submittedBefore, limit = Infinity }: ListFlags) => {
      const { client, options } = connect(command, invocation);
      const slugs = {
        projectSlug: options.projectSlug,
        signingPolicySlug: options.signingPolicySlug,
      };
      const found: SigningRequestSummary[] = [];
      for await (const request of client.requests.list({
        ...slugs,
        signingRequestStatus: status,
        submittedAfter,
        submittedBefore,
      })) {
        if (found.length < limit) found.push(request);
        if (found.length >= limit) break;
      }
      const filters = [
        slugs.projectSlug && `project ${slugs.projectSlug}${sourceOf('projectSlug', command)}`,
        slugs.signingPolicySlug &&
          `signing policy ${slugs.signingPolicySlug}${sourceOf('signingPolicySlug', command)}`,
        status && `status ${status.join(' or ')}`,
        submittedAfter && `submitted after ${String(submittedAfter)}`,
        submittedBefore && `submitted before ${String(submittedBefore)}`,
      ].filter(Boolean);
      if (found.length === 0 && filters.length > 0) {
        invocation.terminal.say('info', `No request fits the filter: ${filters.join(', ')}.`);
      }
      const rows = await mapConcurrently(found, LIMITS.concurrentRequests, (request) =>
        withDetails(request, client, invocation),
      );
      await report(command, invocation, rows, () => columns([HEADINGS, ...rows.map(cellsOf)]));
    });
}

function sourceOf(name: OptionName, command: Command): string {
  return command.getOptionValue(name) === undefined ? ` (from ${variableFor(name)})` : '';
}

/** The list has no branch or description. A row whose request cannot be read goes without them. */
async function withDetails(
  summary: SigningRequestSummary,
  client: SignPathClient,
  { context }: Invocation,
): Promise<Row> {
  const details: Details | undefined = await client.requests
    .get(summary.signingRequestId)
    .catch(() => undefined);
  throwIfAborted(context.signal);
  return {
    ...summary,
    branch: details?.origin?.repositoryData?.branchName ?? null,
    description: details?.description ?? null,
  };
}

function cellsOf(row: Row): string[] {
  const {
    signingRequestId,
    status,
    projectSlug,
    signingPolicySlug,
    submittedAt,
    submittedByName,
    branch,
    description,
  } = row;
  const cells = [
    signingRequestId,
    status,
    projectSlug,
    signingPolicySlug,
    submittedAt,
    submittedByName,
    branch,
    description,
  ];
  return cells.map((cell) => shorten((cell ?? '').replace(/\s+/g, ' '), LONGEST_CELL));
}
