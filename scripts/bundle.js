// Builds dist/, action.yml and the reference pages from src/.
// The npm script is not called "build", since npm would then run it on an install from git.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import ncc from '@vercel/ncc';
import ts from 'typescript';

const BUNDLES = {
  action: 'build/action/index.js',
  cli: 'build/cli/index.js',
  lib: 'build/index.js',
};
const OPTIONS = {
  cache: false,
  quiet: true,
  minify: true,
  license: 'licenses.txt',
  target: 'es2022',
};

// The toolkit imports undici and seldom uses it. Loading it late saves a quarter of the start-up.
const LATE_UNDICI = `const undici = () => require('./index.js');
exports.fetch = (...args) => undici().fetch(...args);
exports.ProxyAgent = function (...args) {
  return new (undici().ProxyAgent)(...args);
};
`;

function write(file, content, mode) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content, { mode });
}

async function bundle(name, entry, externals) {
  const { code, assets } = await ncc(path.resolve(entry), { ...OPTIONS, externals });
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
for (const [name, entry] of Object.entries(BUNDLES))
  await bundle(name, entry, { undici: '../undici/late.js' });
await bundle('undici', 'node_modules/undici/index.js', {});
write('dist/undici/late.js', LATE_UNDICI);
write('dist/undici/package.json', '{ "type": "commonjs" }\n');
// Two entry files, so that the post step can never be taken for the main one.
for (const step of ['main', 'post']) {
  write(`dist/action/${step}.js`, `import { ${step} } from './index.js';\n\nawait ${step}();\n`);
}
copyTypes('index.d.ts');

const { generatedFiles } = await import('./generate.js');
const table = await import('../build/options/table.js');
for (const [file, content] of Object.entries(await generatedFiles(table))) write(file, content);
