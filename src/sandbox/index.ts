export { startSandbox } from './sandbox.js';
export type { Sandbox, SandboxOptions } from './types.js';
