// Builds dist/, action.yml and the reference pages from src/.
// The npm script is not called "build", since npm would then run it on an install from git.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import ncc from '@vercel/ncc';
import ts from 'typescript';

const BUNDLES = { action: 'action/index.js', cli: 'cli/index.js', lib: 'index.js' };

function write(file, content, mode) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content, { mode });
}

async function bundle(name, entry) {
  const options = {
    cache: false,
    quiet: true,
    minify: true,
    license: 'licenses.txt',
    target: 'es2022',
  };
  const { code, assets } = await ncc(path.resolve('build', entry), options);
  write(`dist/${name}/index.js`, code, code.startsWith('#!') ? 0o755 : 0o644);
  for (const [asset, { source }] of Object.entries(assets)) write(`dist/${name}/${asset}`, source);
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
for (const [name, entry] of Object.entries(BUNDLES)) await bundle(name, entry);
// Two entry files, so that the post step can never be taken for the main one.
for (const step of ['main', 'post']) {
  write(`dist/action/${step}.js`, `import { ${step} } from './index.js';\n\nawait ${step}();\n`);
}
copyTypes('index.d.ts');

const { generatedFiles } = await import('./generate.js');
const table = await import('../build/options/table.js');
for (const [file, content] of Object.entries(await generatedFiles(table))) write(file, content);
