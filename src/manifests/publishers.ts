// Update files that name who must have signed. Installed copies refuse any other signer.
import { decodeText } from '../base/text-file.js';
import { parseXml } from '../inspect/index.js';

const APP_INSTALLER = /\.appinstaller$/i;
const APP_UPDATE = /(^|[\\/])app-update\.yml$/i;

export function namesPublisher(fileName: string): boolean {
  return APP_INSTALLER.test(fileName) || APP_UPDATE.test(fileName);
}

/** The signer must be one of these. There are none if the file names none, or does not parse. */
export async function demandedPublishers(fileName: string, bytes: Buffer): Promise<string[]> {
  let names: unknown;
  try {
    if (APP_INSTALLER.test(fileName)) {
      // Its dependencies and optional packages can be other publishers'.
      const elements = [...parseXml(decodeText(bytes).text).children];
      const main = elements.find(({ localName }) => /^Main(Package|Bundle)$/.test(localName ?? ''));
      names = main?.getAttribute('Publisher');
    } else {
      const { parse } = (await import('yaml')).default;
      const settings = parse(decodeText(bytes).text, {
        uniqueKeys: false,
        logLevel: 'error',
      }) as unknown;
      names = (settings as { publisherName?: unknown } | null)?.publisherName;
    }
  } catch {
    return [];
  }
  return [names].flat().filter((name) => typeof name === 'string');
}
