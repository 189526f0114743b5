export { asWebAddress, runGit, readGitRemote } from './git.js';
export * from './github/api.js';
export * from './github/artifacts.js';
export * from './run.js';
