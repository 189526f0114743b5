export const SIGN = '<authenticode-sign/>';

export const configuration = (body) =>
  `<artifact-configuration xmlns="http://signpath.io/artifact-configuration/v1">${body}</artifact-configuration>`;

export const inZip = (...body) => `<zip-file>${body.join('\n')}</zip-file>`;

export const signedPe = (path, attributes = '') =>
  `<pe-file path="${path}" ${attributes}>${SIGN}</pe-file>`;

/** A check's findings as one text for each level. */
export function byLevel({ ok, findings }) {
  const said = (wanted) =>
    findings
      .filter(({ level }) => level === wanted)
      .map(({ message, fix, detail }) => [message, fix, detail].filter(Boolean).join('\n'))
      .join('\n');
  return {
    ok,
    errors: said('error'),
    warnings: said('warning'),
    unchecked: said('unchecked'),
    good: said('ok'),
  };
}
