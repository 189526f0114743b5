// Compares the names in certificates as RFC 5280 does, in its sections 7.1 and 4.2.1.10.
import { getBytes, parseChildren, parseOid, requireSingle, TAG, type Element } from './der.js';

/** A distinguished name, part by part, in a form that is equal for equal names. */
export type Name = readonly string[];

const EMAIL_ADDRESS = '1.2.840.113549.1.9.1';

/** UTF8String, PrintableString, TeletexString, IA5String and BMPString, by their tags. */
const DECODERS = new Map<number, (bytes: Buffer) => string>([
  [0x0c, (bytes) => bytes.toString()],
  [0x13, (bytes) => bytes.toString('latin1')],
  [0x14, (bytes) => bytes.toString('latin1')],
  [0x16, (bytes) => bytes.toString('latin1')],
  [0x1e, (bytes) => new TextDecoder('utf-16be').decode(bytes)],
]);

/** Names match by their text, whatever its string type, case and spacing. */
export function readName(element: Element | undefined): Name {
  return parseChildren(element).map((part) => {
    const attributes = parseChildren(part, TAG.set).map((attribute) => {
      const [type, value] = parseChildren(attribute);
      return `${parseOid(type)}=${normalizeValue(value)}`;
    });
    return attributes.sort().join('\n');
  });
}

function normalizeValue(value: Element | undefined): string {
  const text = value && DECODERS.get(value.tag)?.(value.content);
  if (text === undefined) return getBytes(value).toString('hex');
  return text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
}

export function isSameName(a: Name, b: Name): boolean {
  return a.length === b.length && startsWith(a, b);
}

function startsWith(name: Name, base: Name): boolean {
  return base.every((part, index) => part === name[index]);
}

/** The tags of the forms of a GeneralName that can name a publisher. */
const FORMS = { email: 0x81, host: 0x82, directory: 0xa4, uri: 0x86 };

export type GeneralName =
  { form: 'directory'; value: Name } | { form: 'email' | 'host' | 'uri'; value: string };

/** Leaves out the other forms, such as IP addresses. */
export function readGeneralNames(elements: readonly Element[]): GeneralName[] {
  return elements.flatMap((element): GeneralName[] => {
    if (element.tag === FORMS.directory) {
      const value = readName(requireSingle(parseChildren(element, FORMS.directory)));
      return [{ form: 'directory', value }];
    }
    const form = (['email', 'host', 'uri'] as const).find((each) => FORMS[each] === element.tag);
    return form ? [{ form, value: element.content.toString('latin1').toLowerCase() }] : [];
  });
}

/** Name constraints apply to a subject, and to an email address in it. */
export function listSubjectNames(subject: Name): GeneralName[] {
  if (subject.length === 0) return [];
  const emails = subject
    .flatMap((part) => part.split('\n'))
    .filter((attribute) => attribute.startsWith(`${EMAIL_ADDRESS}=`))
    .map((attribute) => attribute.slice(EMAIL_ADDRESS.length + 1));
  return [
    { form: 'directory', value: subject },
    ...emails.map((value) => ({ form: 'email' as const, value })),
  ];
}

export interface NameConstraints {
  permitted: GeneralName[];
  excluded: GeneralName[];
}

export function readNameConstraints(extension: Element | undefined): NameConstraints {
  const fields = extension ? parseChildren(extension) : [];
  const readBases = (tag: number): GeneralName[] => {
    const subtrees = fields.flatMap((field) =>
      field.tag === tag ? parseChildren(field, tag) : [],
    );
    return readGeneralNames(subtrees.flatMap((subtree) => parseChildren(subtree).slice(0, 1)));
  };
  return { permitted: readBases(TAG.field0), excluded: readBases(TAG.field1) };
}

/** A form that no permitted subtree has is not restricted. */
export function isPermitted(name: GeneralName, { permitted, excluded }: NameConstraints): boolean {
  if (excluded.some((base) => isWithin(name, base))) return false;
  const ofForm = permitted.filter(({ form }) => form === name.form);
  return ofForm.length === 0 || ofForm.some((base) => isWithin(name, base));
}

function isWithin(name: GeneralName, base: GeneralName): boolean {
  if (name.form === 'directory')
    return base.form === 'directory' && startsWith(name.value, base.value);
  if (base.form !== name.form) return false;
  if (base.value === '' || base.value === name.value) return true;
  const host = getHost(name.form, name.value);
  if (base.value.startsWith('.')) return host.endsWith(base.value);
  // Without a leading dot, only a DNS name stands for the hosts below it too.
  return host === base.value || (name.form === 'host' && host.endsWith(`.${base.value}`));
}

function getHost(form: 'email' | 'host' | 'uri', value: string): string {
  if (form === 'uri') return URL.canParse(value) ? new URL(value).hostname : '';
  return value.slice(value.lastIndexOf('@') + 1);
}
