#!/usr/bin/env node
import { runAsProcess } from '../execute/process.js';
import { runCli } from './program.js';

void runAsProcess(runCli, [process.stdout, process.stderr]);
