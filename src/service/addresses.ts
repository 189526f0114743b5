export const VENDOR_API_URL = 'https://app.signpath.io/Api';
export const VENDOR_CONNECTOR_URL =
  'https://pipelineconnector.connectors.signpath.io/GitHubActions/GitHubCom';
export const V2_CONNECTOR_URL = 'https://githubactions.connectors.signpath.io';

export const UUID_PATTERN = '[\\da-f]{8}(?:-[\\da-f]{4}){3}-[\\da-f]{12}';
export const UUID = new RegExp(`^${UUID_PATTERN}$`, 'i');

/**
 * Returns the address in front of `/v1`, from one with or without it and the organization after it.
 */
export function toApiRoot(url: URL): URL {
  const version = new RegExp(`(/v1(/${UUID_PATTERN})?)?/*$`, 'i');
  return new URL(url.origin + url.pathname.replace(version, ''));
}

/** Users quote several paths on the vendor's hosts. */
export function isVendorConnector({ origin }: URL): boolean {
  return [VENDOR_CONNECTOR_URL, V2_CONNECTOR_URL].some(
    (vendor) => new URL(vendor).origin === origin,
  );
}

/** Returns a link from the service, if it is one that a browser should open. */
export function toWebLink(text: string | null | undefined): string | undefined {
  const url = parseUrl(text ?? '');
  return url && /^https?:$/.test(url.protocol) ? url.href : undefined;
}

export function isLoopback({ hostname }: URL): boolean {
  return hostname === 'localhost' || hostname === '[::1]' || /^127(\.\d+){3}$/.test(hostname);
}

/** HTTPS only, loopback aside. */
export function isSecure(url: URL): boolean {
  return url.protocol === 'https:' || (url.protocol === 'http:' && isLoopback(url));
}

export function parseUrl(text: string, base?: URL): URL | undefined {
  return URL.canParse(text, base?.href) ? new URL(text, base) : undefined;
}

/** `base` with `path` after its own path, which `new URL(path, base)` would replace. */
export function appendPath(base: URL, path: string): URL {
  return new URL(`${base.origin}${base.pathname.replace(/\/+$/, '')}/${path.replace(/^\/+/, '')}`);
}
