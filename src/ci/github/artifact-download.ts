import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { sha256Of, type SizedFile } from '../../base/files/content.js';
import { isZipFile } from '../../inspect/index.js';
import type { ArtifactStore } from '../artifact-store.js';
import { withToolkit } from './artifact-client.js';

export const download: ArtifactStore['download'] = (id, folder, context) =>
  withToolkit(`Downloading the workflow artifact ${id}`, context, async () => {
    const { default: client } = await import('@actions/artifact');
    const listed = (await client.listArtifacts()).artifacts.find((each) => String(each.id) === id);
    if (!listed)
      throw new Error('this workflow run has no artifact with that id. Check github-artifact-id');
    await client.downloadArtifact(listed.id, { path: folder, skipDecompress: true });
    const [saved = ''] = readdirSync(folder);
    const file = { path: path.join(folder, saved), size: statSync(path.join(folder, saved)).size };
    const sha256 = await sha256Of(file, context.signal);
    if (listed.digest && listed.digest.toLowerCase().replace(/^sha256:/, '') !== sha256) {
      throw new Error(
        `its digest is sha256:${sha256}, but GitHub lists ${listed.digest}. Nothing was signed`,
      );
    }
    // The toolkit's own name for a download that comes with none.
    return {
      ...file,
      sha256,
      name: saved === 'artifact' ? nameByContent(listed.name, file) : saved,
    };
  });

function nameByContent(name: string, file: SizedFile): string {
  return isZipFile(file) && !/\.zip$/i.test(name) ? `${name}.zip` : name;
}
