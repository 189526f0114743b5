export { SignstepError, check, collect, createClient, parseWebhook, resubmit, sign, signFileHashes, signHash, startSandbox, verify } from '../bundle/index.js';
