// Answers the calls of a packager's hook during one pass, and remembers those that failed.
import { createKeyedMutex } from '../../base/collections.js';
import { log, type Context } from '../../base/context.js';
import { SignstepError, toSignstepError } from '../../base/errors.js';
import { statFile } from '../../base/files/content.js';
import { formatPath, toPathKey } from '../../base/files/paths.js';
import { selectFiles, type LocalFile } from '../../base/files/select.js';
import { spellOption } from '../../base/spelling.js';
import { listLines, listNames } from '../../base/text.js';
import { findTrustedSignature, type FileReport, type TreeOptions } from '../../inspect/index.js';
import type { HelperCall } from '../helper/client.js';
import { createUpstreamMatcher, NOTHING_SIGNED } from '../helper/helper.js';
import { GivenOptions } from '../options/read.js';
import type { SigningResult, SignPlan } from '../plan.js';

export type HookSettings = Pick<SignPlan, 'cwd' | 'allow' | 'skipSigned' | 'expectedSigners'>;

/** Records or replays one file. Returns its report if it is signed now. */
export type FileHandler = (file: LocalFile, context: Context) => Promise<FileReport | undefined>;

export class HookCalls {
  count = 0;
  private readonly deferred = new Map<string, LocalFile>();
  /** By the file's path, or by the message where the call has no file. */
  private readonly failures = new Map<string, SignstepError>();
  private readonly lock = createKeyedMutex();

  constructor(
    private readonly settings: HookSettings,
    private readonly options: TreeOptions,
    private readonly handle: FileHandler,
  ) {}

  readonly answer = async (call: HelperCall, context: Context): Promise<SigningResult> => {
    this.count++;
    const named = await selectNamed(call, context).catch((cause: unknown) => {
      const error = toSignstepError(cause);
      this.failures.set(error.message, error);
      throw error;
    });
    for (const file of named) this.deferred.set(toPathKey(file.path), file);
    if (call.command === 'defer') return NOTHING_SIGNED;
    const due = [...this.deferred.values()];
    this.deferred.clear();
    const files: FileReport[] = [];
    const errors: unknown[] = [];
    for (const file of due) {
      const report = await this.handleOnce(file, context).catch(
        (error: unknown) => void errors.push(error),
      );
      if (report) files.push(report);
    }
    if (errors.length > 0) throw errors[0];
    return { ...NOTHING_SIGNED, signed: files.length > 0, files };
  };

  /** A packager may ignore its hook's exit code, or hide what the hook has printed. */
  findFailure(): SignstepError | undefined {
    const failures = [...this.failures.values()];
    const [first] = failures;
    const message = listLines([...new Set(failures.map((error) => error.message))]);
    return first && new SignstepError(first.code, message, { hint: first.hint });
  }

  throwIfDeferred(): void {
    const names = [...this.deferred.values()].map(({ path }) =>
      formatPath(this.settings.cwd, path),
    );
    if (names.length === 0) return;
    throw new SignstepError(
      'usage',
      `The command deferred ${listNames(names)}, and never flushed.`,
      {
        hint: 'Run "signstep flush" after the last "signstep sign --defer".',
      },
    );
  }

  private async handleOnce(named: LocalFile, context: Context): Promise<FileReport | undefined> {
    const key = toPathKey(named.path);
    const unlock = await this.lock(key);
    try {
      // It may have changed since it was deferred, or while another call had it.
      const now = statFile(named.path);
      if (!now) throw new SignstepError('file-system', `${named.path} is gone.`);
      const file = { ...named, ...now };
      const report = (await this.isLeftOut(file, context))
        ? undefined
        : await this.handle(file, context);
      this.failures.delete(key);
      return report;
    } catch (cause) {
      const error = toSignstepError(cause);
      this.failures.set(key, error);
      throw error;
    } finally {
      unlock();
    }
  }

  private async isLeftOut(file: LocalFile, context: Context): Promise<boolean> {
    const { settings, options } = this;
    const name = formatPath(settings.cwd, file.path);
    if (createUpstreamMatcher(settings)(file)) {
      log(context, 'info', `Not signed, as ${spellOption('allow')} says: ${name}`);
      return true;
    }
    if (!settings.skipSigned) return false;
    const signature = await findTrustedSignature(file, settings.expectedSigners, options);
    if (!signature || signature.lacksTimestamp) return false;
    log(context, 'info', `Already signed, and not sent: ${name} (${signature.signer})`);
    return true;
  }
}

/** A call may have settings for an account, as a hook with its own token has. A pass needs none. */
async function selectNamed(
  { command, options: raw, front, cwd }: HelperCall,
  { signal }: Context,
): Promise<LocalFile[]> {
  if (command === 'flush') return [];
  const given = new GivenOptions({ files: raw.files }, front);
  given.require(['files']);
  if (raw.outputArtifactDirectory)
    given.refuse(
      `A hook signs in place, so it cannot take ${spellOption('output-artifact-directory')}.`,
    );
  given.throwIfInvalid();
  return (await selectFiles({ lines: given.options.files ?? [], cwd }, signal)).files;
}
