// Imported by all that starts dist/, which would otherwise test the last build and not the source.
import fs from 'node:fs';
import path from 'node:path';
import { SOURCE_DIGEST_FILE, sourceDigest } from '../../scripts/source-digest.js';
import { PROJECT } from './folders.js';

if (fs.readFileSync(path.join(PROJECT, SOURCE_DIGEST_FILE), 'utf8') !== sourceDigest(PROJECT)) {
  throw new Error('dist/ was built from other sources. Run "npm run bundle".');
}
