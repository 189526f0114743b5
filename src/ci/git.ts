// What a git checkout says of its code, and the web address of a remote.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { parseUrl } from '../service/index.js';

/** SSH addresses that differ from their web address in more than the scheme. */
const SSH_HOSTS: readonly [ssh: RegExp, web: string][] = [
  [
    /^(?:ssh\.dev\.azure|vs-ssh\.visualstudio)\.com\/v3\/([^/]+\/[^/]+)\//,
    'dev.azure.com/$1/_git/',
  ],
  [/^(?:alt)?ssh\.(github\.com|gitlab\.com|bitbucket\.org)\//, '$1/'],
];

export function runGit(...args: string[]): string | undefined {
  const { status, stdout } = spawnSync('git', args, { encoding: 'utf8' });
  return status === 0 ? stdout.trim() : undefined;
}

/** Named outright, so that git neither looks in the folders above nor minds a container's user. */
export function gitFolderFlag(workspace = '.'): string {
  return `--git-dir=${path.join(workspace, '.git')}`;
}

/** Returns the full names of the branches and tags at a commit. Empty where there is no checkout. */
export function listRefsAt(commit = 'HEAD', workspace?: string): string[] {
  const flags = [`--points-at=${commit}`, '--format=%(refname)'];
  return runGit(gitFolderFlag(workspace), 'for-each-ref', ...flags)?.split('\n') ?? [];
}

/** A remote that is a local path says nothing about where the code is published. */
export function readGitRemote(...options: string[]): string | undefined {
  const remote = runGit(...options, 'remote', 'get-url', 'origin');
  const address = remote && asWebAddress(remote);
  return address && /^https?:\/\//.test(address) ? address : undefined;
}

/** A remote's address can hold a token, and projects list the HTTPS form of an SSH one. */
export function asWebAddress(remote: string): string {
  const url = parseUrl(remote.replace(/^(?:[^@/]+@)?([^:/\\]{2,}):(?!\/\/)\/?/, 'ssh://$1/'));
  if (!url?.host) return remote.replace(/(?<=:\/\/).*@/, '');
  if (/^https?:$/.test(url.protocol)) return url.origin + url.pathname;
  let address = url.hostname + url.pathname;
  for (const [ssh, web] of SSH_HOSTS) address = address.replace(ssh, web);
  return `https://${address}`;
}
