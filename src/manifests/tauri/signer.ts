import { SignstepError } from '../../base/errors.js';
import { option } from '../../base/spelling.js';
import { RefreshError, type Manifest } from '../manifest.js';
import type { Content } from '../subjects.js';
import { showKeyId, unlockKey, type TauriKey } from './key.js';
import { isMadeWith, signAgain, TAURI_DIGEST, type TauriSignature } from './signature.js';

export interface TauriSettings {
  cwd: string;
  tauriPrivateKey: string | undefined;
  tauriPrivateKeyPassword: string | undefined;
}

/** Makes the updater signatures of one signing. The key is unlocked once, when first needed. */
export class TauriSigner {
  private key: Promise<TauriKey> | undefined;
  /** One time for all, so that a signature and its copies come out the same. */
  private readonly time = new Date();

  constructor(private readonly settings: TauriSettings) {}

  /** Undefined if no key was given. */
  async unlock(): Promise<TauriKey | undefined> {
    const { tauriPrivateKey, tauriPrivateKeyPassword = '', cwd } = this.settings;
    if (tauriPrivateKey === undefined) return undefined;
    this.key ??= unlockKey(tauriPrivateKey, tauriPrivateKeyPassword, cwd);
    return this.key;
  }

  /** Installed apps accept only signatures by the key that made `old`. */
  async keyFor(old: TauriSignature, manifest: Manifest): Promise<TauriKey> {
    const key = await this.unlock();
    if (!key) {
      throw new RefreshError(
        manifest.path,
        'holds a Tauri signature, and there is no key to make it again',
        `Set ${option('tauri-private-key')} to the key that "tauri build" signs with.`,
      );
    }
    if (isMadeWith(old, key)) return key;
    const problem = old.keyId.equals(key.id)
      ? `The Tauri signature in ${manifest.path} is damaged, so its key cannot be confirmed.`
      : `${option('tauri-private-key')} is the key ${showKeyId(key.id)}, but the signature in ${manifest.path} was made with the key ${showKeyId(old.keyId)}.`;
    throw new SignstepError('usage', problem, {
      hint: 'Build and sign with the key whose public key is in tauri.conf.json. Installed apps refuse any other.',
    });
  }

  async sign(content: Content, old: TauriSignature, manifest: Manifest): Promise<string> {
    const key = await this.keyFor(old, manifest);
    return signAgain(old, await content.digest(TAURI_DIGEST), key, this.time);
  }
}
