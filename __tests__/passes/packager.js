// A stand-in for a packager. It has app.exe and an uninstaller signed, and packs both into setup.exe.
// IN_RECORD and IN_REPLAY name what goes wrong in that pass.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';

const pass = process.env.SIGNSTEP_PASS;
const fault = process.env[`IN_${pass.toUpperCase()}`];
const stub = fs.readFileSync('stub');

function sign(file) {
  const { status } = spawnSync('signstep', ['sign', file], { stdio: 'inherit' });
  if (status !== 0 && !process.env.IGNORES_HOOK) process.exit(9);
}

const uninstaller = `uninstaller-${process.pid}.tmp`;
const mark = fault === 'differs' ? 'another uninstaller' : 'uninstaller';
fs.writeFileSync(uninstaller, Buffer.concat([stub, Buffer.from(mark.padEnd(32))]));
sign('app.exe');
sign(uninstaller);
const parts = [stub, fs.readFileSync('app.exe'), fs.readFileSync(uninstaller)];
fs.writeFileSync('setup.exe', Buffer.concat(parts));
fs.rmSync(uninstaller);
if (fault === 'fails') process.exit(7);
if (fault === 'is killed') process.kill(process.pid, 'SIGKILL');
sign('setup.exe');
