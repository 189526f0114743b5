import { runAsProcess } from '../base/process.js';
import { runMain } from './main.js';
import { runPost } from './post.js';
import { runHelper } from './setup.js';

export const main = (): Promise<never> => runAsProcess(runMain, [process.stdout]);
export const helper = (): Promise<never> => runAsProcess(runHelper, []);
export const post = (): Promise<never> => runAsProcess(runPost, [process.stdout]);
