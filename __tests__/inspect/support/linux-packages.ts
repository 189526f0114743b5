import fs from 'node:fs';
import path from 'node:path';
import { folderWith } from '../../support/folders.js';
import { gpgKey, withGpg } from './gpg.js';
import { run, scratch } from './keys.js';

/** An unsigned package that installs `text`, which it holds uncompressed. */
export function buildRpm(text = 'the payload') {
  const spec = [
    'Name: widget\nVersion: 1\nRelease: 1\nSummary: A widget\nLicense: MIT\nBuildArch: noarch',
    '%description\nA widget.',
    `%install\nmkdir -p %{buildroot}/opt\necho '${text}' > %{buildroot}/opt/widget`,
    '%files\n/opt/widget\n',
  ].join('\n');
  const top = folderWith({ 'widget.spec': spec });
  const macros = [`_topdir ${top}`, `_dbpath ${top}/db`, '_binary_payload w.ufdio'];
  const defines = macros.flatMap((macro) => ['--define', macro]);
  run('rpmbuild', '-bb', defines, path.join(top, 'widget.spec'));
  return fs.readFileSync(path.join(top, 'RPMS/noarch/widget-1-1.noarch.rpm'));
}

export function signRpm(bytes, key = gpgKey(), options = []) {
  const file = scratch('widget.rpm', bytes);
  const macros = [`_gpg_name ${key.fingerprint}`, '__gpg /usr/bin/gpg'];
  const defines = macros.flatMap((macro) => ['--define', macro]);
  withGpg('rpmsign', '--addsign', defines, options, file);
  return fs.readFileSync(file);
}

/** An unsigned package that installs `text`, which it holds uncompressed. */
export function buildDeb(text = 'the payload') {
  const root = folderWith({
    'DEBIAN/control':
      'Package: widget\nVersion: 1\nArchitecture: all\nMaintainer: Test\nDescription: A widget\n',
    'opt/widget': text,
  });
  fs.chmodSync(path.join(root, 'DEBIAN'), 0o755);
  const file = scratch('widget.deb');
  run('dpkg-deb', '-Znone', '--root-owner-group', '--build', root, file);
  return fs.readFileSync(file);
}

export function signDeb(bytes, key = gpgKey(), type = 'origin') {
  const file = scratch('widget.deb', bytes);
  withGpg('debsigs', `--sign=${type}`, `--default-key=${key.fingerprint}`, file);
  return fs.readFileSync(file);
}
