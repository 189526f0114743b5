import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { toKebabCase } from '../../src/base/spelling.js';
import { OPTION_NAMES } from '../../src/signing/options/table.js';
import { planStep } from '../support/plan.js';

const ORGANIZATION = '1b9d6bcd-bbfd-4b2d-9b5d-ab8dfbbd4bed';
const REQUEST = '9f1c2a34-5b6d-4e7f-8a9b-0c1d2e3f4a5b';
const BASE = {
  'api-token': 'dG9rZW4=',
  'organization-id': ORGANIZATION,
  'project-slug': 'widget',
  'signing-policy-slug': 'release',
  files: 'app.exe',
};
const SEED = { seed: 4 };

const plan = (inputs) => planStep({ ...BASE, ...inputs }, { cwd: '/work', tempFolder: '/temp' });
const parametersOf = (parameters) => plan({ parameters }).submission.parameters;
const timeoutOf = (text) =>
  plan({ 'wait-for-completion-timeout-in-seconds': text }).waitLimitMs / 1000;

describe('inputs as people type them', () => {
  test('parameters', () => {
    const text =
      'version: 1.2.0-rc.1\r\n\r\nbuild=1.10\r\n  dir: C:\\temp\\new\r\nnote: "a \\"b\\""\r\nurl: https://x.example/?a=b\r\nraw="kept"\r\nnone:';
    expect(parametersOf(text)).toEqual({
      version: '1.2.0-rc.1',
      build: '1.10',
      dir: 'C:\\temp\\new',
      note: 'a "b"',
      url: 'https://x.example/?a=b',
      raw: '"kept"',
      none: '',
    });
  });

  test('timeouts', () => {
    expect(['10m', '1h', ' 600 ', '90S', '1.5m'].map(timeoutOf)).toEqual([600, 3600, 600, 90, 90]);
    for (const text of ['ten', '-5', '1e3', '10 minutes', '0x10', '9'.repeat(400)])
      expect(() => timeoutOf(text)).toThrow('90s, 10m or 2h');
  });

  test('an organization in capitals and braces, a token with a line end, a URL with slashes', () => {
    const { route } = plan({
      'organization-id': `{${ORGANIZATION.toUpperCase()}}`,
      'api-token': 'dG9rZW4=\r\n',
      'api-url': 'https://sign.example/Api//',
    });
    expect([route.organizationId, route.apiToken, route.apiUrl.href]).toEqual([
      ORGANIZATION,
      'dG9rZW4=',
      'https://sign.example/Api',
    ]);
  });

  test('a slug is kept as typed, and an empty one is left out', () => {
    expect(
      plan({ 'project-slug': 'MyApp', 'artifact-configuration-slug': ' ' }).submission,
    ).toEqual({ projectSlug: 'MyApp', signingPolicySlug: 'release' });
  });

  test('booleans', () => {
    const waits = (text) => plan({ 'wait-for-completion': text }).wait;
    expect(['True', 'YES', 'on', '1', ''].map(waits)).not.toContain(false);
    expect(['FALSE', 'No', 'off', '0'].map(waits)).not.toContain(true);
  });

  test("a request's web link gives its id and its organization", () => {
    const link = `https://app.signpath.io/Web/${ORGANIZATION}/SigningRequests/${REQUEST.toUpperCase()}?tab=1`;
    const { source, route } = plan({
      files: '',
      'organization-id': '',
      'signing-request-id': `${link}\n${REQUEST}`,
    });
    expect([source.requests.map(({ id }) => id), route.organizationId]).toEqual([
      [REQUEST],
      ORGANIZATION,
    ]);
  });

  test.each([
    [
      { parameters: Array.from({ length: 21 }, (_, index) => `p${index}=x`).join('\n') },
      'limit of 20 parameters',
    ],
    [{ parameters: 'a=1\nA=2' }, 'names A twice'],
    [{ parameters: 'dir: "C:\\dir"' }, 'no JSON string'],
    [{ parameters: 'my name: x' }, 'has the name "my name"'],
    [{ parameters: 'version' }, 'gives no value'],
    [{ description: 'x'.repeat(5001) }, 'limit of 5,000'],
    [{ 'project-slug': 'x'.repeat(101) }, 'limit of 100'],
    [{ 'project-slug': '..' }, 'must be a slug'],
    [{ 'api-token': 'one:two' }, 'holds a colon'],
    [{ 'api-url': 'https://user:pass@sign.example' }, 'no user, password'],
    [{ 'expected-signer': 'Acme', verify: 'false' }, 'cannot be checked with verify: false'],
    [{ files: '', 'github-artifact-id': 'my-artifact' }, "not the artifact's name"],
    [
      { files: '', 'signing-request-id': REQUEST, 'upload-signed-artifact': 'false' },
      'would go nowhere',
    ],
    [
      {
        files: '',
        'signing-request-id': `https://x.example/Web/${REQUEST}/SigningRequests/${REQUEST}`,
      },
      'is not organization-id',
    ],
  ])('refusal %#: %j', (inputs, message) => {
    expect(() => plan(inputs)).toThrow(message);
  });

  test('all mistakes come in one message, which repeats no secret', () => {
    const inputs = {
      verify: 'maybe',
      'api-token': 'top secret',
      'project-slug': '',
      'artifact-url': 'ftp://x.example/?top-secret',
    };
    expect(() => plan(inputs)).toThrow(
      /^The inputs have \d mistakes:(?![^]*top.secret)(?=[^]*- verify)(?=[^]*- api-token)(?=[^]*- project-slug)[^]*- artifact-url/,
    );
  });

  test('an input that would do nothing gets a warning', () => {
    expect(plan({ 'wait-for-completion': 'false', refresh: 'SHA256SUMS' }).warnings).toEqual([
      'refresh has no effect with wait-for-completion: false.',
    ]);
  });
});

describe('the route', () => {
  const [API, CONNECTOR] = ['https://own.example/Api', 'https://own.example/connector'];
  const VENDOR = 'https://app.signpath.io/Api';

  test.each([
    [{}, 'connector', VENDOR],
    [{ 'trusted-build-system-token': 'dA==' }, 'api', VENDOR],
    [{ 'api-url': API }, 'api', API],
    [{ 'api-url': API, 'connector-url': CONNECTOR }, 'connector', API],
    [{ 'connector-url': CONNECTOR }, 'connector', undefined],
    [{ 'connector-url': 'https://githubactions.connectors.signpath.io/' }, 'connector', VENDOR],
    [{ via: 'API' }, 'api', VENDOR],
    [{ mode: 'hash' }, 'api', VENDOR],
    [{ files: '', 'resubmit-request-id': REQUEST }, 'api', VENDOR],
    [{ files: '', 'signing-request-id': REQUEST }, 'api', VENDOR],
  ])('for %j is %s', (inputs, via, apiUrl) => {
    const { route } = plan(inputs);
    expect([route.via, route.apiUrl?.href]).toEqual([via, apiUrl]);
  });
});

test("the default connector is the vendor's", () => {
  expect(plan({}).route.connectorUrl.href).toBe(
    'https://pipelineconnector.connectors.signpath.io/GitHubActions/GitHubCom',
  );
});

describe('properties', () => {
  test('any text in any input gives a plan or a usage error', () => {
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.webUrl(),
      fc.uuid(),
      fc.constantFrom('true', 'skip', 'hash', 'check', 'verify', 'sandbox', 'connector', '0', ''),
    );
    fc.assert(
      fc.property(
        fc.dictionary(fc.constantFrom(...OPTION_NAMES.map(toKebabCase)), text, { maxKeys: 4 }),
        (inputs) => {
          try {
            expect(plan(inputs).mode).toMatch(/^(sign|check|verify|hash|skip)$/);
          } catch (error) {
            expect(error.code).toBe('usage');
          }
        },
      ),
      { ...SEED, numRuns: 1000 },
    );
  });

  test('any parameter value survives as a JSON string, and any one line as typed', () => {
    fc.assert(
      fc.property(
        fc.stringMatching(/^[\w.-]{1,100}$/),
        fc.string({ unit: 'binary' }),
        (name, value) => {
          expect(Object.entries(parametersOf(`${name}: ${JSON.stringify(value)}`))).toEqual([
            [name, value],
          ]);
          const line = value.replace(/[\r\n]/g, '').trim();
          expect(Object.entries(parametersOf(`${name}=${line}`))).toEqual([[name, line]]);
        },
      ),
      SEED,
    );
  });

  test('a time is the same in each unit', () => {
    fc.assert(
      fc.property(fc.nat(8000), (hours) => {
        expect([`${hours}h`, `${hours * 60}m`, `${hours * 3600}s`].map(timeoutOf)).toEqual(
          Array(3).fill(hours * 3600),
        );
      }),
      SEED,
    );
  });
});

test.each([
  ['https://pipelineconnector.connectors.signpath.io/GitHub/GitHubCom', true],
  ['https://githubactions.connectors.signpath.io/', true],
  ['https://pipelineconnector.connectors.signpath.io.example/GitHub/GitHubCom', false],
])(
  'the connector at %s is the vendor’s, so that its REST API is known: %s',
  (address, isVendors) => {
    const inputs = {
      'api-token': 'token',
      'organization-id': '1b9d6bcd-bbfd-4b2d-9b5d-ab8dfbbd4bed',
      'project-slug': 'widget',
      'signing-policy-slug': 'release',
      files: 'a.exe',
      'connector-url': address,
    };
    const { route } = planStep(inputs, { cwd: '.', tempFolder: '.' });
    expect(route.apiUrl?.href).toBe(isVendors ? 'https://app.signpath.io/Api' : undefined);
  },
);
