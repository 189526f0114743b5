import { Archive } from '../signer/archive.js';
import { detachedSignature } from '../signer/cms.js';
import { type Job, type NamedFile, signEach, warnOfUnopened } from '../signer/job.js';
import { kindOf } from '../signer/kinds.js';
import { Unsupported } from '../unsupported.js';
import { EMBEDDED_DIRECTIVES, signEmbedded } from './embedded.js';

/** Signs an artifact that has no configuration: a plain zip file by file, anything else itself. */
export async function signByKind(job: Job, file: NamedFile): Promise<Buffer> {
  const kind = kindOf(file);
  if (kind && !kind.directive) return signEveryFile(job, await Archive.open(file.content));
  const directive = directiveFor(file);
  if (directive) return signItself(job, directive, file);
  throw new Unsupported(
    `put a signature into a file such as ${file.path}`,
    'Send it in a zip, and the sandbox adds a detached signature for it.',
  );
}

/** The directive that signs `file` itself, if the sandbox has it. */
function directiveFor(file: NamedFile): string | undefined {
  const directive = kindOf(file)?.directive;
  return directive && EMBEDDED_DIRECTIVES.has(directive) ? directive : undefined;
}

async function signItself(job: Job, directive: string, file: NamedFile): Promise<Buffer> {
  const signed = await signEmbedded(job, { name: directive, attributes: {}, children: [] }, file);
  if (kindOf(file)?.container === 'closed') warnOfUnopened(job, file);
  job.signatures++;
  return signed;
}

async function signEveryFile(job: Job, archive: Archive): Promise<Buffer> {
  const all = archive.files();
  // The detached signatures of an earlier signing are replaced, not signed in their turn.
  const replaced = new Set(all.filter((file) => !directiveFor(file)).map(signaturePath));
  const files = all.filter(({ path }) => !replaced.has(path));

  const added = await signEach(files, async (file) => {
    const directive = directiveFor(file);
    if (directive) {
      archive.replace(file, await signItself(job, directive, file));
      return [];
    }
    job.signatures++;
    return [{ path: signaturePath(file), content: await detachedSignature(job.key, file.content) }];
  });
  for (const { path, content } of added.flat()) archive.add(path, content);
  return archive.close();
}

function signaturePath({ path }: NamedFile): string {
  return `${path}.p7s`;
}
