import { runAsProcess } from '../execute/process.js';
import { runMain } from './main.js';
import { runPost } from './post.js';

export const main = (): Promise<never> => runAsProcess(runMain, [process.stdout]);
export const post = (): Promise<never> => runAsProcess(runPost, [process.stdout]);
