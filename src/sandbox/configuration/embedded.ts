import { signAuthenticode } from '../signer/authenticode.js';
import { signJar } from '../signer/formats/jar.js';
import { signNuGet } from '../signer/formats/nuget.js';
import type { Job, NamedFile } from '../signer/job.js';
import { Unsupported } from '../unsupported.js';
import { digestOf, isTrue } from './attributes.js';
import type { Element } from './parse.js';

type Sign = (job: Job, file: NamedFile, directive: Element) => Promise<Buffer>;

/** The directives that put a signature into the file itself. */
export const EMBEDDED_DIRECTIVES: ReadonlyMap<string, Sign> = new Map(
  Object.entries<Sign>({
    'authenticode-sign': ({ key, warn }, file, directive) =>
      signAuthenticode(key, file, {
        digest: digestOf(directive),
        append: isTrue(directive.attributes.append),
        description: directive.attributes.description,
        descriptionUrl: directive.attributes['description-url'],
        warn,
      }),
    'jar-sign': ({ key }, { content }, directive) => signJar(key, content, digestOf(directive)),
    'nuget-sign': ({ key }, { content }, directive) => signNuGet(key, content, digestOf(directive)),
  }),
);

export async function signEmbedded(job: Job, directive: Element, file: NamedFile): Promise<Buffer> {
  const sign = EMBEDDED_DIRECTIVES.get(directive.name);
  if (!sign) throw new Unsupported(`apply <${directive.name}> to ${file.path}`);
  try {
    return await sign(job, file, directive);
  } catch (cause) {
    throw new Error(`${file.path} cannot be signed`, { cause });
  }
}
