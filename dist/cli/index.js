#!/usr/bin/env node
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
