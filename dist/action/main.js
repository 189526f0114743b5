import { loadAction } from '../bundle/index.js';

const { main } = await loadAction();
await main();
