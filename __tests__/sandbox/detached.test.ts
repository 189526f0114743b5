import { expect, test } from '@jest/globals';
import { folderWith } from '../support/folders.js';
import { describeWith } from '../support/tools.js';
import { signBy, unzip, zip } from './calls.js';
import { run } from './judges.js';

const NOTES = await zip({ 'notes.txt': 'notes\n' });

describeWith('gpg', 'gpgv')('gpgv', () => {
  test.each([
    ['test-signing', '', true, 8],
    ['test-signing', 'output-encoding="binary" hash-algorithm="sha512"', false, 10],
    ['ec-signing', 'output-encoding="ascii-armored" hash-algorithm="sha384"', true, 9],
  ])('accepts a signature of %s with %j', async (policy, attributes, isArmored, hashId) => {
    const root = `<zip-file><file path="notes.txt">
      <create-gpg-signature output-file-name="\${file.name}.sig" ${attributes}/></file></zip-file>`;
    const { call, request, signed } = await signBy(root, 'a.zip', NOTES, policy);
    const signature = (await unzip(signed))['notes.txt.sig'].data;
    expect(signature.toString().startsWith('-----BEGIN PGP SIGNATURE-----')).toBe(isArmored);

    const key = (await call(`SigningRequests/${request.id}/GpgPublicKey`)).body;
    const cwd = folderWith({ key, signature, good: 'notes\n', bad: 'Notes\n' });
    // Importing checks the key's self-signature.
    expect(run(cwd, 'gpg --homedir . --batch --no-autostart --import key').output).toMatch(
      'imported: 1',
    );
    const verify = (file) =>
      run(cwd, `gpgv --homedir . --keyring ./pubring.kbx --status-fd 1 signature ${file}`);
    const output = expect.stringMatching(new RegExp(`VALIDSIG .* ${hashId} 00 `));
    expect(verify('good')).toEqual({ status: 0, output });
    expect(verify('bad').status).toBe(1);
  });

  test("reads the sandbox's fingerprint from the key that the policy serves", async () => {
    const { sandbox, call } = await signBy(undefined, 'a.zip', NOTES);
    const route = 'Projects/widget/SigningPolicies/release-signing/Certificate/GpgPublicKey';
    expect((await call(route)).body.toString()).toBe(sandbox.gpgPublicKey);
    const cwd = folderWith({ key: sandbox.gpgPublicKey });
    const { output } = run(cwd, 'gpg --homedir . --no-autostart --with-colons --show-keys key');
    expect(output).toMatch(`fpr:::::::::${sandbox.gpgFingerprint}:`);
  });
});

describeWith('openssl')('openssl', () => {
  test('accepts the timestamp of a detached signature', async () => {
    const { trust, signed } = await signBy(undefined, 'a.zip', NOTES);
    const p7s = (await unzip(signed))['notes.txt.p7s'].data;
    const { output } = run(folderWith({ p7s }), 'openssl asn1parse -inform DER -in p7s');
    // The signature's value, and then the attribute that holds the token.
    const layout = /(\d+):d=5 +hl=4 l= 256 prim: OCTET[^]*?timeStampToken\n.*\n *(\d+):/;
    const [, valueAt, tokenAt] = layout.exec(output).map(Number);
    const value = p7s.subarray(valueAt + 4, valueAt + 260);
    const cwd = folderWith({ ...trust, value, token: p7s.subarray(tokenAt) });
    const verify = (data) =>
      run(cwd, `openssl ts -verify -token_in -in token -CAfile timestamps.pem -data ${data}`)
        .status;
    expect(verify('value')).toBe(0);
    expect(verify('token')).toBe(1);
  });
});
