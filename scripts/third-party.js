// The notices and the CycloneDX list of the packages in the bundle. Neither holds a time or a path of
// the machine, so the same commit always gives the same bytes.
import fs from 'node:fs';
import path from 'node:path';

const PACKAGE_FOLDER = /^(.*\/)?node_modules\/(@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(licen[cs]e|copying|notice)(?!.*\.([cm]?[jt]s|json|map)$)/i;

/** Licences that ask for no more than their notice. Read another before you add it. */
const PERMISSIVE = [
  '0BSD',
  'Apache-2.0',
  'BlueOak-1.0.0',
  'BSD-2-Clause',
  'BSD-3-Clause',
  'ISC',
  'MIT',
];

/** Packages whose package.json has no SPDX name for their licence. */
const KNOWN_LICENSES = {
  // Its author named the licence after this release: https://github.com/substack/node-buffers/issues/12
  'buffers@0.1.1': 'MIT',
  // It says "MIT/X11".
  'chainsaw@0.1.0': 'MIT',
};

const readText = (...parts) =>
  fs
    .readFileSync(path.join(...parts), 'utf8')
    .replaceAll('\r\n', '\n')
    .trim();

/**
 * The packages that `files` belong to, in the order of their names. `files` are relative to
 * `project`, with forward slashes. Throws at a package that may not be shipped, or has no notice.
 */
export function readPackages(files, project = '.') {
  // A package can keep a further notice beside code that it has taken from elsewhere.
  const foldersByRoot = new Map();
  for (const file of files) {
    const root = PACKAGE_FOLDER.exec(file)?.[0];
    if (!root) continue;
    const folders = foldersByRoot.get(root) ?? new Set([root]);
    for (let at = path.posix.dirname(file); at !== root; at = path.posix.dirname(at))
      folders.add(at);
    foldersByRoot.set(root, folders);
  }

  const locked = JSON.parse(readText(project, 'package-lock.json')).packages;
  const packages = new Map();
  for (const root of [...foldersByRoot.keys()].sort()) {
    const folders = [...foldersByRoot.get(root)].sort().map((each) => path.join(project, each));
    const found = readPackage(folders);
    packages.set(found.id, { ...found, integrity: locked[root].integrity });
  }
  return [...packages.keys()].sort().map((id) => packages.get(id));
}

/** The first of `folders` is the package's own. */
function readPackage(folders) {
  const [root] = folders;
  const { name, version, author, ...manifest } = JSON.parse(readText(root, 'package.json'));
  const id = `${name}@${version}`;
  const license = KNOWN_LICENSES[id] ?? manifest.license;
  const parts = String(license)
    .replace(/[()]/g, '')
    .split(/ AND | OR /);
  if (!parts.every((part) => PERMISSIVE.includes(part))) {
    throw new Error(
      `${id} cannot be bundled: its licence, ${license}, is not known to be permissive.`,
    );
  }
  const [own, ...further] = folders.map(readNoticeFiles);
  const notice = own || composeMitNotice(root, license, author);
  if (!notice) throw new Error(`${id} cannot be bundled: it has no licence notice.`);
  return { id, name, version, license, notice: [notice, ...further].filter(Boolean).join('\n\n') };
}

function readNoticeFiles(folder) {
  const names = fs.readdirSync(folder).filter((name) => NOTICE_FILE.test(name));
  const files = names.sort().filter((name) => fs.statSync(path.join(folder, name)).isFile());
  return files.map((name) => readText(folder, name)).join('\n\n');
}

/** For a package under the MIT licence that has no file for it. Our own LICENSE has the terms. */
function composeMitNotice(root, license, author) {
  if (license !== 'MIT' || !author) return undefined;
  const readme = fs.readdirSync(root).find((name) => /^readme/i.test(name));
  const stated = readme && /^Copyright .*?(?= *(<|&lt;|$))/m.exec(readText(root, readme))?.[0];
  const holder = author.name ?? author.replace(/ *[<(].*/, '');
  const terms = /Permission is hereby granted[^]*/.exec(readText('LICENSE'))[0];
  return `The package has no licence file. These are the terms that it names.\n\n${stated ?? `Copyright (c) ${holder}`}\n\n${terms}`;
}

export function formatNotices(packages) {
  const rule = '='.repeat(80);
  return packages
    .map(({ id, license, notice }) => `${rule}\n${id} (${license})\n${rule}\n\n${notice}\n`)
    .join('\n');
}

export function formatSbom(product, packages) {
  const sbom = {
    bomFormat: 'CycloneDX',
    specVersion: '1.6',
    version: 1,
    metadata: { component: toComponent(product, 'application') },
    components: packages.map((each) => toComponent(each, 'library')),
  };
  return `${JSON.stringify(sbom, null, 2)}\n`;
}

function toComponent({ name, version, license, integrity }, type) {
  const purl = `pkg:npm/${name.replace('@', '%40')}@${encodeURIComponent(version)}`;
  // The digest is that of the package's tarball, from the lockfile.
  const sha512 = /sha512-(\S+)/.exec(integrity ?? '')?.[1];
  return {
    type,
    'bom-ref': purl,
    name,
    version,
    purl,
    licenses: [license.includes(' ') ? { expression: license } : { license: { id: license } }],
    hashes: sha512 && [{ alg: 'SHA-512', content: Buffer.from(sha512, 'base64').toString('hex') }],
  };
}
