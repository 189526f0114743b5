import { runAsProcess } from '../signing/index.js';
import { runHelper } from './helper.js';
import { runMain } from './main.js';
import { runPost } from './post.js';

export const main = (): Promise<never> => runAsProcess(runMain, [process.stdout]);
export const helper = (): Promise<never> => runAsProcess(runHelper, []);
export const post = (): Promise<never> => runAsProcess(runPost, [process.stdout]);
