import { readFileSync } from 'node:fs';
import { messageOf, SignstepError } from '../base/errors.js';
import { option } from '../base/spelling.js';
import { decodeText } from '../base/text-file.js';
import { shorten } from '../base/text.js';

/** The XML in `artifact-configuration-file`. Throws unless it is an artifact configuration. */
export async function readConfigurationFile(path: string): Promise<string> {
  const { NAMESPACE, parseConfiguration } = await import('./parse.js');
  let xml: string;
  try {
    xml = decodeText(readFileSync(path)).text;
  } catch (cause) {
    const message = `${option('artifact-configuration-file')} cannot be read: ${messageOf(cause)}`;
    const hint =
      'Check the path, and that the repository is checked out. signstep init writes such a file.';
    throw new SignstepError('usage', message, { hint, cause });
  }
  try {
    if (!parseConfiguration(xml).hasNamespace) throw new Error('its root element has no xmlns');
    return xml;
  } catch (cause) {
    const message = `${path} is not an artifact configuration: ${shorten(messageOf(cause), 200)}.`;
    const hint = `It must be XML with one file element inside <artifact-configuration xmlns="${NAMESPACE}">.`;
    throw new SignstepError('usage', message, { hint, cause });
  }
}
