import * as core from '@actions/core';
import type { LogLevel } from '../base/context.js';
import { LIMITS } from '../base/limits.js';
import { asLogText } from '../base/text.js';

export type Write = (level: LogLevel, message: string) => void;

export function createLog(secrets: readonly string[]): Write {
  return (level, message) => core[level](asLogText(message, secrets, LIMITS.logLineLength));
}
