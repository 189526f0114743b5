import { createHash, randomUUID } from 'node:crypto';
import { applyConfiguration } from '../configuration/apply.js';
import { signByKind } from '../configuration/by-kind.js';
import { Problem, reasonOf } from '../server/problem.js';
import type { Organization } from '../organization.js';
import type { Job } from '../signer/job.js';
import type { SandboxOptions } from '../types.js';
import { isUnsupported } from '../unsupported.js';
import { admit } from './admission.js';
import { postWebhook } from './outgoing.js';
import { isFinal, type SigningRequest, type Submission, type WorkflowStatus } from './request.js';
import { Timers } from './timers.js';

export interface Change {
  request: SigningRequest;
  state: WorkflowStatus;
  time: Date;
}

interface Signed {
  content: Buffer;
  /** How many signatures count against the quota. */
  signatures: number;
}

/** Holds the signing requests, and moves each through its states. */
export class Workflow {
  readonly history: Change[] = [];
  private readonly requests = new Map<string, SigningRequest>();
  private readonly timers = new Timers();

  constructor(
    private readonly organization: Organization,
    private readonly options: SandboxOptions,
  ) {}

  all(): SigningRequest[] {
    return [...this.requests.values()];
  }

  find(id: string): SigningRequest {
    const request = this.requests.get(id.toLowerCase());
    if (!request) throw new Problem(404, `The signing request '${id}' was not found.`);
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
    if (seconds) this.timers.after(seconds * 1000, () => this.abandon(request, 'Timeout'));
    return request;
  }

  /** Takes the artifact, and goes on to approval or to signing. */
  receive(request: SigningRequest, content: Buffer): void {
    this.store(request, content);
    const sign = (): void => this.sign(request);
    const { approval } = this.options;
    if (approval === undefined) sign();
    else this.move(request, 'WaitingForApproval');
    if (typeof approval === 'number') this.timers.after(approval, sign);
  }

  async retrieve(
    request: SigningRequest,
    source: (signal: AbortSignal) => Buffer | Promise<Buffer>,
    delayMs = 0,
  ): Promise<void> {
    await this.timers.wait(delayMs);
    try {
      const content = await source(this.timers.signal);
      if (!isFinal(request)) this.receive(request, content);
    } catch (error) {
      this.move(request, 'ArtifactRetrievalFailed', reasonOf(error));
    }
  }

  /** Signs with `produce`. Resolves when the request has ended, signed or not. */
  async process(request: SigningRequest, produce: () => Signed | Promise<Signed>): Promise<void> {
    const { signingMs = 0, ending } = this.options;
    this.move(request, 'Processing');
    await this.timers.wait(signingMs);
    if (ending) this.move(request, ending, `The sandbox ends every request as ${ending}.`);
    if (isFinal(request)) return;
    try {
      const { content, signatures } = await produce();
      if (isFinal(request)) return;
      this.organization.quota.use('signatures', signatures);
      request.signed = content;
      this.move(request, 'Completed');
    } catch (error) {
      this.move(request, 'ProcessingFailed', reasonOf(error), error);
    }
  }

  store(request: SigningRequest, content: Buffer): void {
    const declared = request.submission.declaredSha256?.toLowerCase();
    if (declared && declared !== createHash('sha256').update(content).digest('hex')) {
      throw new Problem(400, "The artifact's SHA-256 hash is not the one that was declared.");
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
    if (isFinal(request)) throw new Problem(400, 'The signing request has ended already.');
    this.abandon(request, 'ManualRequest');
  }

  stop(): void {
    this.timers.stop();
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
      this.options.onWarning?.(oneLine(warning));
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
    const { signal } = this.timers;
    if (isFinal(request) || signal.aborted) return;
    request.workflowStatus = state;
    request.failureReason = reason || undefined;
    this.history.push({ request, state, time: new Date() });
    this.report(request, reason ? `${state}. ${reason}` : state);
    if (state === 'ProcessingFailed') {
      this.options.onFailure?.({
        requestId: request.id,
        reason: oneLine(reason),
        isUnsupported: isUnsupported(cause),
      });
    }

    const { webhook } = this.options;
    if (!webhook || !isFinal(request)) return;
    postWebhook(webhook, this.organization.id, request, signal).catch((error: unknown) => {
      if (!signal.aborted) this.report(request, `The webhook failed: ${reasonOf(error)}`);
    });
  }

  private report({ id, submission }: SigningRequest, news: string): void {
    this.options.onEvent?.(oneLine(`${id} ${submission.fileName}: ${news}`));
  }
}

/** File names come from outside, and must not start a line of their own in a log. */
function oneLine(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ');
}

export function requireState(request: SigningRequest, state: WorkflowStatus): void {
  if (request.workflowStatus === state) return;
  throw new Problem(400, `The signing request is ${request.workflowStatus}, not ${state}.`);
}
