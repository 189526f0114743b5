// How `signstep package` makes its requests: with its own token, or through the job's helper.
import path from 'node:path';
import type { Context } from '../../base/context.js';
import { SignstepError } from '../../base/errors.js';
import { formatPath, resolveUserPath } from '../../base/files/paths.js';
import { splitMark } from '../../base/files/select.js';
import { spellCall } from '../../base/spelling.js';
import type { AllowRule } from '../../inspect/index.js';
import { describeFinding } from '../checks/findings.js';
import { execute } from '../execute.js';
import type { HelperCall, HelperResult, PackagingSettings } from '../helper/client.js';
import { readVerificationSettings, type Host, type Plan, type SetupPlan } from '../options/plan.js';
import type { GivenOptions } from '../options/read.js';
import type { FilesSource, SigningResult } from '../plan.js';

interface StoreFiles extends Pick<FilesSource, 'lines' | 'shownAs'> {
  root: string;
}

interface OutputFiles {
  lines: string[];
  folder: string;
}

export interface ReleaseSigner {
  /** The setup step's settings, which count beside the command's. */
  allow: readonly AllowRule[];
  skipSigned: boolean;
  /** Stops at what would fail the last request, before the first is made. */
  checkOutputs(files: OutputFiles, context: Context): Promise<void>;
  signStore(files: StoreFiles, context: Context): Promise<SigningResult>;
  signOutputs(files: OutputFiles, context: Context): Promise<SigningResult>;
  /** Says how to go on, once a store whose signing has stopped is collected. */
  describeRest?: ((store: string) => string) | undefined;
}

export type SignerOrSkip = ReleaseSigner | { whySkipped: string };

const NO_MANIFESTS = { refresh: [], checksums: undefined };

/** `describeReplay` gives the command that replays a store. */
export function createDirectSigner(
  plan: Plan,
  host: Host,
  describeReplay: (store: string) => string,
): SignerOrSkip {
  if (plan.mode === 'skip') return { whySkipped: plan.reason };
  if (plan.mode !== 'sign' || plan.source.kind !== 'files')
    throw new SignstepError('internal', 'The plan is not for signing files.');
  // One artifact configuration serves both requests if both are zips.
  const { archive = true, root } = plan.source;
  const settings = { ...plan.settings, archive: String(archive) };

  const planOutputs = ({ lines, folder }: OutputFiles): SetupPlan => ({
    ...plan,
    source: { kind: 'files', lines, root, archive },
    // A failure removes the outputs, so their result is collected into their folder.
    settings: {
      ...plan.settings,
      files: undefined,
      root: undefined,
      archive: undefined,
      'already-signed': undefined,
      'output-artifact-directory': formatPath(
        plan.cwd,
        root ? resolveUserPath(plan.cwd, root) : folder,
      ),
    },
  });

  async function sign(signing: SetupPlan, context: Context): Promise<SigningResult> {
    const outcome = await execute(signing, host, context);
    if (outcome.kind !== 'signing') throw new SignstepError('internal', 'Nothing was signed.');
    return outcome.result;
  }

  return {
    allow: [],
    skipSigned: false,
    async checkOutputs(files, context) {
      // In the first pass, all that is inside the outputs is still unsigned.
      const allow = [...plan.allow, { kind: 'unsigned' as const, glob: undefined }];
      const checking = { ...planOutputs(files), mode: 'check' as const, allow, warnings: [] };
      const { kind, result } = await execute(checking, host, { ...context, emit: () => undefined });
      const errors =
        kind === 'check' ? result.findings.filter(({ level }) => level === 'error') : [];
      if (errors.length === 0) return;
      const lines = ['Stopped before any request was made.', ...errors.map(describeFinding)];
      throw new SignstepError('check', lines.join('\n'));
    },
    signStore({ lines, root: store, shownAs }, context) {
      const source = { kind: 'files' as const, lines, root: store, archive: true, shownAs };
      const forCollect = {
        files: lines,
        root: store,
        archive: 'true',
        refresh: undefined,
        checksums: undefined,
      };
      // What the first pass has written about unsigned files, the second writes again.
      const inStore = { ...NO_MANIFESTS, cwd: store, settings: { ...settings, ...forCollect } };
      return sign({ ...plan, ...inStore, source, warnings: [] }, context);
    },
    signOutputs: (files, context) => sign(planOutputs(files), context),
    describeRest:
      plan.route.via === 'sandbox'
        ? undefined
        : (store) =>
            `Once the store is signed, finish with:\n${describeReplay(store)}\n${spellCall('sign', { ...settings, 'wait-for-completion-timeout-in-seconds': undefined })}`,
  };
}

/** The helper keeps its requests until the job ends, and a re-run finds them. */
export async function createHelperSigner(
  { raw, options }: GivenOptions,
  { cwd }: Host,
  send: (call: HelperCall, context: Context) => Promise<HelperResult>,
  context: Context,
): Promise<SignerOrSkip> {
  const { step } = await send({ command: 'describe', cwd, front: 'cli', options: {} }, context);
  if (step?.whySkipped) return { whySkipped: step.whySkipped };

  const { allow } = readVerificationSettings(options, cwd);
  if (allow.some(({ kind, glob }) => kind !== 'unsigned' || !glob)) {
    throw new SignstepError(
      'usage',
      'After mode: setup, --allow can only name files as unsigned.',
      {
        hint: 'Move its other lines to the step with mode: setup.',
      },
    );
  }
  const packaging: PackagingSettings = {
    unsigned: allow.flatMap(({ glob }) => glob ?? []),
    refresh: (options.refresh ?? []).map((line) => {
      const [mark, rest] = splitMark(line, cwd);
      return mark + path.resolve(cwd, rest);
    }),
    checksums: options.checksums && resolveUserPath(cwd, options.checksums),
    tauriPrivateKey: options.tauriPrivateKey,
    tauriPrivateKeyPassword: options.tauriPrivateKeyPassword,
  };
  const { refresh, checksums, allow: _, ...shared } = raw;
  const call = { command: 'sign', cwd, front: 'cli' } as const;
  return {
    allow: step?.allow ?? [],
    skipSigned: step?.skipSigned === true,
    checkOutputs: () => Promise.resolve(),
    signStore({ lines: files, root }, signing) {
      const forStore = { ...shared, files, root, archive: true };
      return send(
        { ...call, options: forStore, packaging: { ...packaging, ...NO_MANIFESTS } },
        signing,
      );
    },
    signOutputs({ lines: files }, signing) {
      const forOutputs = { ...shared, files, archive: options.archive ?? true };
      return send({ ...call, options: forOutputs, packaging }, signing);
    },
  };
}
