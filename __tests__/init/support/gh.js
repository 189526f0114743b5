// A stand-in for the release commands of GitHub's CLI. The release is the folder $RELEASE, and is
// immutable: once it is published, no asset can be added or replaced.
import fs from 'node:fs';
import path from 'node:path';

const { RELEASE, GH_TOKEN, GH_REPO } = process.env;
const [, command, tag, ...rest] = process.argv.slice(2);
const [assets, draft] = ['assets', 'draft'].map((name) => path.join(RELEASE, name));
fs.appendFileSync(path.join(RELEASE, 'calls'), `${[command, tag, ...rest].join(' ')}\n`);

function fail(message) {
  console.error(message);
  process.exit(1);
}

function upload() {
  for (const file of rest.filter((word) => !word.startsWith('--'))) {
    const target = path.join(assets, path.basename(file).replaceAll(' ', '.'));
    if (fs.existsSync(target) && !rest.includes('--clobber')) fail('asset already exists');
    fs.copyFileSync(file, target);
  }
}

if (!GH_TOKEN || !GH_REPO) fail('no token, or no repository');
if (fs.existsSync(assets) === (command === 'create')) fail('release exists, or is not found');
if (command === 'create') {
  fs.mkdirSync(assets);
  upload();
} else if (command === 'view') {
  console.log(String(fs.existsSync(draft)));
} else if (command === 'download') {
  fs.cpSync(assets, rest[1], { recursive: true });
} else if (command === 'upload') {
  if (!fs.existsSync(draft)) fail('cannot upload to an immutable release');
  upload();
} else if (command === 'edit' && rest[0] === '--draft=false') {
  fs.rmSync(draft);
} else {
  fail(`unknown command ${command}`);
}
