import { loadAction } from '../bundle/index.js';

const { post } = await loadAction();
await post();
