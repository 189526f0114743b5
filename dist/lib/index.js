export { SignstepError, check, collect, createClient, flush, parseWebhook, resubmit, sign, signFileHashes, signHash, startSandbox, verify } from '../bundle/index.js';
