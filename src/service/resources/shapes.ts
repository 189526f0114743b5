/** What projects, policies, configurations, certificates and build systems are called. */
export interface Named {
  name: string;
  slug: string;
  description?: string | null;
}

/** A user or a group, as other objects refer to it. */
export interface Participant {
  id: string;
  name: string;
  type: 'InteractiveUser' | 'CIUser' | 'Group';
  identity?: string | null;
  isDirectorySynchronized: boolean;
  link: string;
}

export type Purpose = 'TestSigning' | 'ReleaseSigning';

/** How a certificate or a chain is encoded. A chain in DER is a PKCS #7 file. */
export type CertificateFormat = 'der' | 'pem';

/**
 * What an edit changes. A member that is left out keeps its value, at every depth. A list
 * replaces the whole list, and `null` removes an optional member.
 */
export type Changes<T> = {
  [K in keyof T]?:
    | (NonNullable<T[K]> extends readonly unknown[] ? T[K] : Changes<T[K]>)
    | (undefined extends T[K] ? null : never)
    | undefined;
};
