import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { readPackages } from '../../scripts/third-party.js';
import { folderWith, PROJECT, readTree } from '../support/folders.js';
import '../support/fresh-bundle.js';

const read = (file) => fs.readFileSync(path.join(PROJECT, file), 'utf8');

describe('the bundle', () => {
  const { components, ...sbom } = JSON.parse(read('dist/sbom.cdx.json'));
  const sections = read('dist/bundle/licenses.txt')
    .split(/^={80}\n(\S+) \(.*\)\n={80}\n/m)
    .slice(1);
  const noticeOf = (id) => sections[sections.indexOf(id) + 1];

  test('has each package that its code names in the list', () => {
    const code = Object.values(readTree(path.join(PROJECT, 'dist/bundle'))).join('\n');
    // The bundler names the path of each ES module, and of each module that one imports.
    const paths = code.matchAll(/ MODULE: \.\/(.*node_modules\/(?:@[^/]+\/)?[^/]+)/g);
    const named = [...new Set([...paths].map(([, folder]) => folder))].map((folder) => {
      const { name, version } = JSON.parse(read(`${folder}/package.json`));
      return expect.objectContaining({ name, version });
    });
    expect(named.length).toBeGreaterThan(30);
    expect(components).toEqual(expect.arrayContaining(named));
  });

  test('lists what is only required too, and no tool of the tests', () => {
    const names = components.map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining(['undici', 'yauzl', 'pend', 'buffers']));
    expect(names.filter((name) => /jest|eslint|fast-check/.test(name))).toEqual([]);
  });

  test('has the terms of each listed package, and none is copyleft', () => {
    const grant =
      /Permission (is hereby granted|to use)|Redistribution and use|Apache License|Blue Oak/;
    for (const { name, version, licenses } of components) {
      const id = `${name}@${version}`;
      expect(sections).toContain(id);
      expect([id, noticeOf(id)]).toEqual([id, expect.stringMatching(grant)]);
      expect(JSON.stringify(licenses)).not.toMatch(/GPL|MPL|EPL|CDDL|EUPL|OSL|SSPL|CC-BY-SA/);
      expect(noticeOf(id)).not.toMatch(/General Public License|Mozilla Public License/i);
    }
  });

  test("describes a package by its package URL and its tarball's digest", () => {
    const { version, integrity } = JSON.parse(read('package-lock.json')).packages[
      'node_modules/@actions/core'
    ];
    const content = Buffer.from(integrity.replace('sha512-', ''), 'base64').toString('hex');
    expect(components.find(({ name }) => name === '@actions/core')).toMatchObject({
      purl: `pkg:npm/%40actions/core@${version}`,
      licenses: [{ license: { id: 'MIT' } }],
      hashes: [{ alg: 'SHA-512', content }],
    });
    expect(sbom).toEqual({
      bomFormat: 'CycloneDX',
      specVersion: '1.6',
      version: 1,
      metadata: { component: expect.objectContaining({ name: 'signstep' }) },
    });
  });
});

describe('a package', () => {
  function noticeFor(manifest, files = {}) {
    const own = {
      'package.json': JSON.stringify({ name: 'a', version: '1.0.0', ...manifest }),
      'lib/x/a.js': '',
      ...files,
    };
    const project = folderWith({
      'package-lock.json': '{ "packages": { "node_modules/a": {} } }',
      ...Object.fromEntries(
        Object.entries(own).map(([name, text]) => [`node_modules/a/${name}`, text]),
      ),
    });
    return readPackages(['src/own.js', 'node_modules/a/lib/x/a.js'], project)[0].notice;
  }

  test.each(['GPL-3.0-only', '(MIT AND LGPL-2.1-or-later)', 'MPL-2.0', 'UNLICENSED', undefined])(
    'under the licence %s stops the build',
    (license) => {
      expect(() => noticeFor({ license }, { LICENSE: 'terms' })).toThrow(
        'not known to be permissive',
      );
    },
  );

  test.each([{ license: 'ISC', author: 'Acme' }, { license: 'MIT' }])(
    'without a notice stops the build (%#)',
    (manifest) => expect(() => noticeFor(manifest)).toThrow('a@1.0.0 cannot be bundled: it has no'),
  );

  test('that only names the MIT licence gets its terms, with its author', () => {
    expect(noticeFor({ license: 'MIT', author: 'Acme <a@example.com>' })).toMatch(
      /Copyright \(c\) Acme\n\nPermission is hereby granted[^]*SOFTWARE\.$/,
    );
  });

  test('gives each notice on the way to its bundled files', () => {
    const files = {
      'LICENCE.md': 'one\r\n',
      NOTICE: 'two',
      'lib/LICENSE': 'three',
      'lib/license.js': 'code',
      'test/LICENSE': 'not bundled',
    };
    expect(noticeFor({ license: 'Apache-2.0' }, files)).toBe('one\n\ntwo\n\nthree');
  });
});
