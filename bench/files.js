import fs from 'node:fs';
import path from 'node:path';

/** The relative paths of all files below `folder`. */
export function filesIn(folder) {
  const names = fs.readdirSync(folder, { recursive: true }).sort();
  return names.filter((name) => fs.statSync(path.join(folder, name)).isFile());
}
