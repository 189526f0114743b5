export { startSandbox } from './sandbox.js';
export type { Sandbox, SandboxFailure, SandboxOptions } from './types.js';
