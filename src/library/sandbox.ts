import type { Sandbox, SandboxOptions } from '../sandbox/index.js';

/** Starts a stand-in for the service on 127.0.0.1. It signs with a throwaway certificate. */
export async function startSandbox(options?: SandboxOptions): Promise<Sandbox> {
  return (await import('../sandbox/index.js')).startSandbox(options);
}
