import { loadAction } from '../bundle/index.js';

const { helper } = await loadAction();
await helper();
