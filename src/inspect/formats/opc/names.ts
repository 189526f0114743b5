export const CONTENT_TYPES = '[content_types].xml';
export const ROOT_RELATIONSHIPS = '_rels/.rels';
const SIGNATURE_PART = /^package\/services\/digital-signature\/.*\.(psdor|psdsxs|cer|rels)$/;

/** One spelling for a part's name, which may be escaped and in any case, in the zip or in a URI. */
export function partName(name: string): string {
  const relative = name.replace(/^\//, '');
  try {
    return decodeURIComponent(relative).toLowerCase();
  } catch {
    return relative.toLowerCase();
  }
}

export function isSignaturePart(name: string): boolean {
  return SIGNATURE_PART.test(name);
}

/** Whether signing adds the part or has to change it. */
export function isWrittenBySigning(name: string): boolean {
  return name === CONTENT_TYPES || name === ROOT_RELATIONSHIPS || isSignaturePart(name);
}
