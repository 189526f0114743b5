import type { ApiConnection } from '../connection.js';

export interface SystemInfo {
  applicationVersion: string;
  /** The address of the service's site. */
  webBaseUrl: string;
}

export interface System {
  info(): Promise<SystemInfo>;
}

export function system(api: ApiConnection): System {
  return {
    info: () => api.json({ what: 'Reading the version', base: 'global', path: 'Meta/SystemInfo' }),
  };
}
