// Uploads a folder as actions/upload-artifact does with its default inputs.
import path from 'node:path';
import client from '@actions/artifact';
import { filesIn } from './files.js';

const root = path.resolve(process.argv[2]);
const files = filesIn(root).map((name) => path.join(root, name));
await client.uploadArtifact(path.basename(root), files, root);
