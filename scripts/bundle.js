// Builds dist/, action.yml and the reference pages from src/.
// The npm script is not called "build", since npm would then run it on an install from git.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import ncc from '@vercel/ncc';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import { SOURCE_DIGEST_FILE, sourceDigest } from './source-digest.js';
import { formatNotices, formatSbom, readPackages } from './third-party.js';

// Not minified, so that users can read what runs with their tokens, and an error's stack too.
const OPTIONS = { cache: false, quiet: true, target: 'es2022' };
const FROM_BUNDLE = "from '../bundle/index.js';";

// electron-builder tries require() first, which a top-level await would rule out.
const ELECTRON_BUILDER = `import { loadElectronBuilder } ${FROM_BUNDLE}

export const sign = async (...args) => (await loadElectronBuilder()).sign(...args);
export const afterSign = async (...args) => (await loadElectronBuilder()).afterSign(...args);
export default sign;
`;

// A packager starts this for each file, so a plain call in a pass does without the large bundle.
const CLI = `#!/usr/bin/env node
const [command, ...files] = process.argv.slice(2);
const isPlain = command === 'sign' && files.length > 0 && !files.some((each) => each.startsWith('-'));
if (isPlain && process.env.SIGNSTEP_PASS) {
  const { hook } = await import('../hook/index.js');
  await hook(files);
} else {
  const { loadCli } = await import('../bundle/index.js');
  const { cli } = await loadCli();
  await cli();
}
`;

function write(file, content, mode) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content, { mode });
}

/** Gives the files that went into the bundle. */
async function bundle(entry, folder) {
  const { code, assets, stats } = await ncc(path.resolve(entry), OPTIONS);
  write(`${folder}/index.js`, code);
  for (const [asset, { source }] of Object.entries(assets)) write(`${folder}/${asset}`, source);
  const { chunks, chunkGraph } = stats.compilation;
  return [...chunks]
    .flatMap((chunk) => chunkGraph.getChunkModules(chunk))
    .flatMap((module) => module.modules ?? [module])
    .filter(({ resource }) => resource)
    .map(({ resource }) => path.relative('.', resource).replaceAll(path.sep, '/'));
}

function writeEntry(file, loader, name) {
  const code = `import { ${loader} } ${FROM_BUNDLE}\n\nconst { ${name} } = await ${loader}();\nawait ${name}();\n`;
  write(file, code, 0o644);
}

/** Only the declarations that the library's exports lead to. */
async function bundleTypes(entry, file) {
  const declarations = await rollup({
    input: entry,
    plugins: [dts()],
    external: (name) => !name.startsWith('.') && name !== entry && !path.isAbsolute(name),
    treeshake: { moduleSideEffects: false },
  });
  const [{ code, imports }] = (await declarations.generate({})).output;
  if (imports.length > 0) throw new Error(`${file} would make users install ${imports}.`);
  write(file, code);
}

for (const folder of ['build', 'dist']) fs.rmSync(folder, { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: 'inherit' });
const bundled = await bundle('build/bundle.js', 'dist/bundle');
bundled.push(...(await bundle('build/cli/hook.js', 'dist/hook')));
// The code that loads the modules is the bundler's own.
const packages = readPackages([...bundled, 'node_modules/@vercel/ncc/package.json']);
write('dist/bundle/licenses.txt', formatNotices(packages));
write('dist/sbom.cdx.json', formatSbom(JSON.parse(fs.readFileSync('package.json')), packages));
fs.copyFileSync('LICENSE-ROOTS', 'dist/bundle/licenses-roots.txt');

// Two entry files, so that the post step can never be taken for the main one.
writeEntry('dist/action/main.js', 'loadAction', 'main');
writeEntry('dist/action/post.js', 'loadAction', 'post');
writeEntry('dist/action/helper.js', 'loadAction', 'helper');
write('dist/cli/index.js', CLI, 0o755);
const exported = Object.keys(await import('../build/library/index.js')).join(', ');
write('dist/lib/index.js', `export { ${exported} } ${FROM_BUNDLE}\n`);
write('dist/electron-builder/index.js', ELECTRON_BUILDER);
write('dist/package.json', '{ "type": "module" }\n');
await bundleTypes('build/library/index.d.ts', 'dist/types/index.d.ts');
await bundleTypes('build/cli/electron-builder.d.ts', 'dist/types/cli/electron-builder.d.ts');
write(SOURCE_DIGEST_FILE, sourceDigest());

const { generatedFiles } = await import('./generate.js');
const { LIMITS } = await import('../build/base/limits.js');
const { OPTIONS: inputs, OUTPUTS } = await import('../build/signing/index.js');
const { toKebabCase: dashed } = await import('../build/base/spelling.js');
const generated = await generatedFiles({ OPTIONS: inputs, OUTPUTS, dashed }, LIMITS);
for (const [file, content] of Object.entries(generated)) write(file, content);
