import { isScalar, parseDocument, visit, type YAMLMap } from 'yaml';
import { SignstepError } from '../core/errors.js';
import type { Claim, ClaimedHash } from './claim.js';

const HASH_KEYS = { sha512: 'sha512', sha2: 'sha256', sha256: 'sha256' };

/** The claims of electron-builder's `latest*.yml`: each map with a file's name and hash. */
export function updateInfoClaims(text: string, fileName: string): Claim[] {
  // A lone carriage return is a line end too, and as long as a line feed.
  const document = parseDocument(text.replace(/\r(?!\n)/g, '\n'), { schema: 'failsafe' });
  const [error] = document.errors;
  if (error) {
    const reason = error.message.split('\n')[0]?.replace(/:$/, '') ?? '';
    throw new SignstepError(
      'usage',
      `${fileName}, named in refresh, is not valid YAML: ${reason}.`,
      {
        hint: 'Name the latest*.yml file as electron-builder wrote it.',
      },
    );
  }

  const claims: Claim[] = [];
  visit(document, {
    Map(_, map) {
      const hashes = Object.entries(HASH_KEYS).flatMap(([key, algorithm]): ClaimedHash[] => {
        const found = locate(map, key, text);
        const encoding = /^[\da-f]+$/i.test(found?.value ?? '') ? 'hex' : 'base64';
        return found ? [{ ...found, algorithm, encoding }] : [];
      });
      const name = [map.get('url'), map.get('path')].find((value) => typeof value === 'string');
      const size = locate(map, 'size', text);
      if (hashes.length === 0) return;
      claims.push({ name, hashes, size: size && { start: size.start, length: size.value.length } });
    },
  });
  return claims;
}

/** Where a value stands, inside any quotes or block around it. */
function locate(
  map: YAMLMap,
  key: string,
  text: string,
): { start: number; value: string } | undefined {
  const node = map.get(key, true);
  if (!isScalar(node) || !node.range || typeof node.value !== 'string') return undefined;
  const value = node.value.trim();
  const start = text.indexOf(value, node.range[0]);
  return value && start !== -1 && start < node.range[1] ? { start, value } : undefined;
}
