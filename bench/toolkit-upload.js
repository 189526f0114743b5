// Uploads a folder as actions/upload-artifact does with its default inputs.
import fs from 'node:fs';
import path from 'node:path';
import client from '@actions/artifact';

const root = path.resolve(process.argv[2]);
const files = fs
  .readdirSync(root, { recursive: true })
  .map((name) => path.join(root, name))
  .filter((file) => fs.statSync(file).isFile());
await client.uploadArtifact(path.basename(root), files, root);
