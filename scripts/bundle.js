// Builds dist/, action.yml and the reference pages from src/.
// The npm script is not called "build", since npm would then run it on an install from git.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import ncc from '@vercel/ncc';
import ts from 'typescript';

// Not minified, so that users can read what runs with their tokens, and an error's stack too.
const OPTIONS = { cache: false, quiet: true, license: 'licenses.txt', target: 'es2022' };
const FROM_BUNDLE = "from '../bundle/index.js';";

// The toolkit imports undici and seldom uses it. With this stand-in it is loaded on first use.
// Without it, the action starts more slowly than the vendor's (the benchmark's "starting").
const LATE_UNDICI = `const undici = () => require('./index.js');
exports.fetch = (...args) => undici().fetch(...args);
exports.ProxyAgent = function (...args) {
  return new (undici().ProxyAgent)(...args);
};
`;

// electron-builder tries require() first, which a top-level await would rule out.
const ELECTRON_BUILDER = `import { loadElectronBuilder } ${FROM_BUNDLE}

export const sign = async (...args) => (await loadElectronBuilder()).sign(...args);
export const afterSign = async (...args) => (await loadElectronBuilder()).afterSign(...args);
`;

function write(file, content, mode) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content, { mode });
}

async function bundle(entry, folder, externals) {
  const { code, assets } = await ncc(path.resolve(entry), { ...OPTIONS, externals });
  write(`${folder}/index.js`, code);
  for (const [asset, { source }] of Object.entries(assets)) write(`${folder}/${asset}`, source);
}

function writeEntry(file, loader, name, firstLine = '') {
  const code = `${firstLine}import { ${loader} } ${FROM_BUNDLE}\n\nconst { ${name} } = await ${loader}();\nawait ${name}();\n`;
  write(file, code, firstLine ? 0o755 : 0o644);
}

/** Only the declarations that the library's exports lead to. */
function copyTypes(file) {
  if (fs.existsSync(`dist/types/${file}`)) return;
  const text = fs.readFileSync(`build/${file}`, 'utf8');
  write(`dist/types/${file}`, text);
  for (const { fileName } of ts.preProcessFile(text).importedFiles) {
    if (!fileName.startsWith('.')) throw new Error(`${file} would make users install ${fileName}.`);
    copyTypes(path.posix.join(path.posix.dirname(file), fileName.replace(/\.js$/, '.d.ts')));
  }
}

for (const folder of ['build', 'dist']) fs.rmSync(folder, { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: 'inherit' });
await bundle('build/bundle.js', 'dist/bundle', { undici: './undici/late.js' });
await bundle('node_modules/undici/index.js', 'dist/bundle/undici', {});
write('dist/bundle/undici/late.js', LATE_UNDICI);
write('dist/bundle/undici/package.json', '{ "type": "commonjs" }\n');

// Two entry files, so that the post step can never be taken for the main one.
writeEntry('dist/action/main.js', 'loadAction', 'main');
writeEntry('dist/action/post.js', 'loadAction', 'post');
writeEntry('dist/action/helper.js', 'loadAction', 'helper');
writeEntry('dist/cli/index.js', 'loadCli', 'cli', '#!/usr/bin/env node\n');
const exported = Object.keys(await import('../build/index.js')).join(', ');
write('dist/lib/index.js', `export { ${exported} } ${FROM_BUNDLE}\n`);
write('dist/electron-builder/index.js', ELECTRON_BUILDER);
write('dist/package.json', '{ "type": "module" }\n');
copyTypes('index.d.ts');
copyTypes('cli/electron-builder.d.ts');

const { generatedFiles } = await import('./generate.js');
const { OPTIONS: options } = await import('../build/options/table.js');
const { OUTPUTS } = await import('../build/options/outputs.js');
const { dashed } = await import('../build/options/spelling.js');
const generated = await generatedFiles({ OPTIONS: options, OUTPUTS, dashed });
for (const [file, content] of Object.entries(generated)) write(file, content);
