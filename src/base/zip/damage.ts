import { SignstepError } from '../errors.js';

/** Set apart from other bad results because a second download can mend it. */
export class DamagedZipError extends SignstepError {
  constructor(readonly reason: string) {
    super('bad-result', `The zip is damaged: ${reason}.`);
  }
}
