import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import * as core from '@actions/core';
import { getOrInsert } from '../base/collections.js';
import type { Stage } from '../base/context.js';
import { getMessage, type SignstepError } from '../base/errors.js';
import { LIMITS } from '../base/limits.js';
import { formatBytes, redact } from '../base/text.js';
import { readVariable, type StoredArtifact } from '../ci/index.js';
import type { FileReport } from '../inspect/index.js';
import { toApiRoot, type Origin } from '../service/index.js';
import type { HelperEvent, Outcome, OutputName, Plan, RequestReport } from '../signing/index.js';

/**
 * The order runs from the worst status to the best. Any other status means that the request is
 * running.
 */
const STATUS_ORDER = ['Failed', 'Denied', 'Canceled', undefined, 'Completed'];

/** What has happened in this step so far, for its outputs and its summary. */
export class StepRecord {
  plan?: Plan;
  origin?: Origin | undefined;
  outcome?: Outcome;
  artifact?: StoredArtifact & { url: string };
  error?: SignstepError;
  readonly warnings: string[] = [];
  private readonly byId = new Map<string, RequestReport & { index: number }>();
  private readonly spans = new Map<Stage, [start: number, end: number][]>();

  onEvent(event: HelperEvent): void {
    if (event.type === 'origin') {
      this.origin = event.origin;
    } else if (event.type === 'request') {
      this.byId.set(event.id, { ...event, status: this.byId.get(event.id)?.status });
    } else if (event.type === 'rejected') {
      this.byId.delete(event.id);
    } else if (event.type === 'status') {
      const request = this.byId.get(event.id);
      if (request) request.status = event.status;
    } else if (event.type === 'stage') {
      getOrInsert(this.spans, event.stage, () => []).push([event.startedAt, event.endedAt]);
    } else if (event.type === 'log' && event.level === 'warning') {
      this.warnings.push(event.message);
    }
  }

  listRequests(): RequestReport[] {
    return [...this.byId.values()].sort((a, b) => a.index - b.index);
  }

  listFiles(): FileReport[] {
    return this.outcome && this.outcome.kind !== 'check' ? this.outcome.result.files : [];
  }

  findWorstStatus(): string | undefined {
    const rankStatus = (status: string): number =>
      STATUS_ORDER.indexOf(STATUS_ORDER.includes(status) ? status : undefined);
    return this.listRequests()
      .flatMap(({ status }) => status ?? [])
      .sort((a, b) => rankStatus(a) - rankStatus(b))[0];
  }

  /** Time in which several requests were in the same stage counts once. */
  sumStageTimes(): [Stage, number][] {
    return [...this.spans].map(([stage, spans]) => {
      let total = 0;
      let reached = -Infinity;
      for (const [start, end] of spans.toSorted(([a], [b]) => a - b)) {
        total += Math.max(end - Math.max(start, reached), 0);
        reached = Math.max(reached, end);
      }
      return [stage, total];
    });
  }
}

/** Up to this many requests, each is in the outputs as soon as it is known. */
const FEW_REQUESTS = 16;

/** Returns a function that sets each output whose value has changed since its last call. */
export function createOutputWriter(record: StepRecord, secrets: readonly string[]): () => void {
  const written = new Map<string, string>();
  const write = (name: string, value: string | undefined): void => {
    if (!value || written.get(name) === value) return;
    written.set(name, value);
    // The report holds no text of the service's, and its JSON and paths must stay whole.
    core.setOutput(name, name.startsWith('signed-files') ? value : redact(value, secrets));
  };
  return () => {
    // The file of outputs is only ever appended to, so a long list is written at the end.
    const count = record.listRequests().length;
    const hasEnded = record.outcome !== undefined || record.error !== undefined;
    if (!hasEnded && count > FEW_REQUESTS) return;
    const outputs = buildOutputs(record);
    const report = outputs['signed-files'] ?? '';
    if (record.outcome && record.outcome.kind !== 'check' && !written.has('signed-files-path')) {
      write('signed-files-path', saveReport(report));
    }
    for (const [name, value] of Object.entries(outputs)) write(name, value);
  };
}

function saveReport(report: string): string | undefined {
  const bytes = Buffer.byteLength(report);
  if (bytes > LIMITS.variableBytes) {
    core.info(
      `The output signed-files has ${formatBytes(bytes)}, too much for a variable. Read the file at signed-files-path instead.`,
    );
  }
  const folder = readVariable(process.env, 'RUNNER_TEMP') ?? tmpdir();
  const file = path.join(folder, `signed-files-${randomUUID()}.json`);
  try {
    writeFileSync(file, report, { flag: 'wx' });
    return file;
  } catch (error) {
    core.warning(
      `signed-files-path is not set, because its file cannot be written: ${getMessage(error)}`,
    );
    return undefined;
  }
}

function buildOutputs(
  record: StepRecord,
): Record<Exclude<OutputName, 'signed-files-path'>, string | undefined> {
  const { outcome, artifact } = record;
  const requests = record.listRequests();
  const isSigned =
    outcome?.kind === 'signing'
      ? outcome.result.signed
      : outcome?.kind === 'verification' && outcome.result.valid;
  return {
    'signing-request-id': requests.map(({ id }) => id).join('\n'),
    'signing-request-web-url': requests
      .map(({ webLink }) => webLink)
      .join('\n')
      .trim(),
    'signpath-api-url': findApiUrl(record),
    'signed-artifact-download-url': requests.map(({ downloadUrl }) => downloadUrl).join('\n'),
    status: record.findWorstStatus(),
    signed: String(isSigned),
    reused: String(outcome?.kind === 'signing' && outcome.result.reused === true),
    'signed-files': JSON.stringify(record.listFiles()),
    'signed-artifact-id': artifact?.id,
    'signed-artifact-name': artifact?.name,
    'signed-artifact-url': artifact?.url,
  };
}

/** Behind a custom connector, only the request's page tells where the API is. */
function findApiUrl(record: StepRecord): string | undefined {
  const { plan } = record;
  const [first] = record.listRequests();
  if (!plan || !('route' in plan)) return undefined;
  if (plan.route.via === 'sandbox') return first?.downloadUrl.replace(/\/v1\/.*/, '');
  if (plan.route.apiUrl) return toApiRoot(plan.route.apiUrl).href.replace(/\/$/, '');
  const site =
    first?.webLink && (/^(.*?)\/Web\//i.exec(first.webLink)?.[1] ?? new URL(first.webLink).origin);
  return site && `${site}/Api`;
}
