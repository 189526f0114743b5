import type { Sandbox, SandboxOptions } from '../sandbox/types.js';
/** Starts a stand-in for the service on 127.0.0.1. It signs with a throwaway certificate. */
export declare function startSandbox(options?: SandboxOptions): Promise<Sandbox>;
