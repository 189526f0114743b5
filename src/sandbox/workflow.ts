import { createHash, randomUUID } from 'node:crypto';
import type { Organization } from './organization.js';
import {
  admit,
  isFinal,
  getStatus,
  type SigningRequest,
  type Submission,
  type WorkflowStatus,
} from './request.js';
import { collect, HttpProblem, getReason } from './server.js';
import { applyConfiguration, signByKind } from './signer/artifact.js';
import { isUnsupported, type Job } from './signer/job.js';

// `setTimeout` fires at once beyond this, and a cancellation timeout can be a year.
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const MAX_REDIRECTS = 5;

export interface StateChange {
  request: SigningRequest;
  state: WorkflowStatus;
  time: Date;
}

interface Signed {
  content: Buffer;
  /** How many signatures count against the quota. */
  signatures: number;
}

type ArtifactSource = (signal: AbortSignal) => Buffer | Promise<Buffer>;

/** Holds the signing requests, and moves each through its states. */
export class Workflow {
  readonly history: StateChange[] = [];
  private readonly requests = new Map<string, SigningRequest>();
  private readonly stopping = new AbortController();
  private readonly timers = new Set<NodeJS.Timeout>();

  constructor(private readonly organization: Organization) {}

  listAll(): SigningRequest[] {
    return [...this.requests.values()];
  }

  find(id: string): SigningRequest {
    const request = this.requests.get(id.toLowerCase());
    if (!request) throw new HttpProblem(404, `The signing request '${id}' was not found.`);
    return request;
  }

  create(submission: Submission, state: WorkflowStatus = 'Submitted'): SigningRequest {
    const request: SigningRequest = {
      ...admit(this.organization, submission),
      id: randomUUID(),
      submittedAt: new Date(),
      submission,
      workflowStatus: state,
    };
    this.requests.set(request.id, request);
    this.move(request, state);
    const seconds = submission.cancellationTimeoutInSeconds;
    if (seconds) this.scheduleAfter(seconds * 1000, () => this.abandon(request, 'Timeout'));
    return request;
  }

  /** Takes the artifact, and goes on to approval or to signing. */
  receive(request: SigningRequest, content: Buffer): void {
    this.store(request, content);
    const sign = (): void => this.sign(request);
    const { approval } = this.organization.options;
    if (approval === undefined) sign();
    else this.move(request, 'WaitingForApproval');
    if (typeof approval === 'number') this.scheduleAfter(approval, sign);
  }

  async retrieve(request: SigningRequest, source: ArtifactSource, delayMs = 0): Promise<void> {
    await this.wait(delayMs);
    try {
      const content = await source(this.stopping.signal);
      if (!isFinal(request)) this.receive(request, content);
    } catch (error) {
      this.move(request, 'ArtifactRetrievalFailed', getReason(error));
    }
  }

  /** Signs with `produce`. Resolves when the request has ended, signed or not. */
  async process(request: SigningRequest, produce: () => Signed | Promise<Signed>): Promise<void> {
    const { signingMs = 0, ending } = this.organization.options;
    this.move(request, 'Processing');
    await this.wait(signingMs);
    if (ending) this.move(request, ending, `The sandbox ends every request as ${ending}.`);
    if (isFinal(request)) return;
    try {
      const { content, signatures } = await produce();
      if (isFinal(request)) return;
      this.organization.quota.use('signatures', signatures);
      request.signed = content;
      this.move(request, 'Completed');
    } catch (error) {
      this.move(request, 'ProcessingFailed', getReason(error), error);
    }
  }

  store(request: SigningRequest, content: Buffer): void {
    const declared = request.submission.declaredSha256?.toLowerCase();
    if (declared && declared !== createHash('sha256').update(content).digest('hex')) {
      throw new HttpProblem(400, "The artifact's SHA-256 hash is not the one that was declared.");
    }
    this.organization.quota.use('bytes', content.length);
    request.unsigned = content;
  }

  approve(request: SigningRequest): void {
    requireState(request, 'WaitingForApproval');
    this.sign(request);
  }

  deny(request: SigningRequest, reason = 'An approver denied the request.'): void {
    requireState(request, 'WaitingForApproval');
    this.move(request, 'Denied', reason);
  }

  cancel(request: SigningRequest): void {
    if (isFinal(request)) throw new HttpProblem(400, 'The signing request has ended already.');
    this.abandon(request, 'ManualRequest');
  }

  stop(): void {
    this.stopping.abort();
    for (const timer of this.timers) clearTimeout(timer);
  }

  private scheduleAfter(ms: number, action: () => void): void {
    if (this.stopping.signal.aborted) return;
    const next =
      ms > LONGEST_TIMER_MS ? () => this.scheduleAfter(ms - LONGEST_TIMER_MS, action) : action;
    this.timers.add(setTimeout(next, Math.min(ms, LONGEST_TIMER_MS)).unref());
  }

  /** Never settles once the sandbox has closed. */
  private async wait(ms: number): Promise<void> {
    if (ms > 0) await new Promise<void>((resolve) => this.scheduleAfter(ms, resolve));
  }

  private sign(request: SigningRequest): void {
    const { unsigned } = request;
    // The approval timer may fire after a person has decided.
    if (!unsigned || isFinal(request) || request.workflowStatus === 'Processing') return;
    void this.process(request, () => this.signArtifact(request, unsigned));
  }

  private async signArtifact(request: SigningRequest, unsigned: Buffer): Promise<Signed> {
    const { configuration } = this.organization;
    const { fileName, parameters = {} } = request.submission;
    const file = { path: fileName, content: unsigned };
    const warnings = new Set<string>();
    const job: Job = { key: request.policy.key, warn: (text) => warnings.add(text), signatures: 0 };
    const content = configuration
      ? await applyConfiguration(job, configuration, parameters, file)
      : await signByKind(job, file);
    for (const warning of warnings) {
      this.report(request, `Warning: ${warning}`);
      this.organization.options.onWarning?.(toOneLine(warning));
    }
    return { content, signatures: job.signatures };
  }

  private abandon(request: SigningRequest, reason: 'ManualRequest' | 'Timeout'): void {
    if (isFinal(request)) return;
    request.cancellationReason = reason;
    const why = reason === 'Timeout' ? 'Its cancellation timeout passed.' : 'A user canceled it.';
    this.move(request, 'Canceled', why);
  }

  private move(request: SigningRequest, state: WorkflowStatus, reason = '', cause?: unknown): void {
    const { signal } = this.stopping;
    if (isFinal(request) || signal.aborted) return;
    request.workflowStatus = state;
    request.failureReason = reason || undefined;
    this.history.push({ request, state, time: new Date() });
    this.report(request, reason ? `${state}. ${reason}` : state);
    if (state === 'ProcessingFailed') {
      this.organization.options.onFailure?.({
        requestId: request.id,
        reason: toOneLine(reason),
        isUnsupported: isUnsupported(cause),
      });
    }

    if (!isFinal(request)) return;
    this.postWebhook(request).catch((error: unknown) => {
      if (!signal.aborted) this.report(request, `The webhook failed: ${getReason(error)}`);
    });
  }

  private async postWebhook(request: SigningRequest): Promise<void> {
    const {
      id,
      options: { webhook },
    } = this.organization;
    if (!webhook) return;
    const headers: Record<string, string> = { 'Content-Type': 'application/json' };
    if (webhook.authorization) headers.authorization = webhook.authorization;
    const news = { OrganizationId: id, SigningRequestId: request.id, Status: getStatus(request) };
    const post = {
      method: 'POST',
      headers,
      body: JSON.stringify(news),
      redirect: 'manual',
    } as const;
    const response = await fetch(webhook.url, { ...post, signal: this.stopping.signal });
    await response.body?.cancel();
    if (!response.ok) throw new Error(`it answered with HTTP ${response.status}`);
  }

  private report({ id, submission }: SigningRequest, news: string): void {
    this.organization.options.onEvent?.(toOneLine(`${id} ${submission.fileName}: ${news}`));
  }
}

/** File names come from outside, and must not start a line of their own in a log. */
function toOneLine(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ');
}

export function requireState(request: SigningRequest, state: WorkflowStatus): void {
  if (request.workflowStatus === state) return;
  throw new HttpProblem(400, `The signing request is ${request.workflowStatus}, not ${state}.`);
}

/** The service takes HTTPS only. Loopback HTTP is let through so that links can be tried locally. */
export function isRetrievable({ protocol, hostname }: URL): boolean {
  const isLoopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
  return protocol === 'https:' || (protocol === 'http:' && isLoopback);
}

/** Follows redirects itself, to hold each to the same rule and keep `headers` on their origin. */
export async function fetchArtifact(
  link: URL,
  headers: string[][],
  signal: AbortSignal,
): Promise<Buffer> {
  let url = link;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const sent = url.origin === link.origin ? headers : [];
    const response = await fetch(url, { headers: sent, redirect: 'manual', signal });
    if (response.ok && response.body) return collect(response.body);

    await response.body?.cancel();
    const location = response.headers.get('location');
    if (location === null) throw new Error(`The link answered with HTTP ${response.status}.`);
    url = new URL(location, url);
    if (!isRetrievable(url)) throw new Error('The link redirects to an address without HTTPS.');
  }
  throw new Error('The link redirects too often.');
}
