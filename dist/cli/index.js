#!/usr/bin/env node
import { loadCli } from '../bundle/index.js';

const { cli } = await loadCli();
await cli();
