import { expect, test } from '@jest/globals';
import { parseWebhook } from '../../src/service/webhook.js';

const SECRET = 'Bearer c2VjcmV0';
const organizationId = '11111111-1111-4111-8111-111111111111';
const signingRequestId = '22222222-2222-4222-8222-222222222222';
const NOTIFICATION = { organizationId, signingRequestId, status: 'Completed' };
const MEMBERS = {
  OrganizationId: organizationId,
  SigningRequestId: signingRequestId,
  Status: 'Completed',
};
const CALL = { headers: { authorization: SECRET }, body: JSON.stringify(MEMBERS) };

function failureOf(call, expected) {
  try {
    return parseWebhook({ ...CALL, ...call }, expected);
  } catch (error) {
    expect(error.name).toBe('SignstepError');
    expect(error.message).not.toContain('c2VjcmV0');
    return [error.code, error.httpStatus];
  }
}

test.each([
  ["Node's headers", {}],
  ['a header in capitals', { headers: { AUTHORIZATION: SECRET } }],
  ['a list of values', { headers: { authorization: [SECRET] } }],
  [
    'Authentication, beside what a proxy adds',
    { headers: { authorization: 'Basic eA==', Authentication: SECRET } },
  ],
  ['Headers', { headers: new Headers({ Authentication: SECRET }) }],
  ['a header named get', { headers: { get: 'x', authorization: SECRET } }],
  ['bytes with a byte order mark', { body: new TextEncoder().encode(`\uFEFF${CALL.body}`) }],
  [
    'members in another case, and new ones',
    { body: JSON.stringify({ ...NOTIFICATION, later: 1 }) },
  ],
])('reads %s', (_, call) => {
  expect(parseWebhook({ ...CALL, ...call }, SECRET)).toEqual(NOTIFICATION);
});

test.each([undefined, '', 'c2VjcmV0', SECRET.slice(0, -1), `${SECRET}x`, SECRET.toLowerCase()])(
  'refuses the header %p, before it looks at the body',
  (authorization) => {
    expect(failureOf({ headers: { authorization }, body: '{' }, SECRET)).toEqual([
      'verification',
      401,
    ]);
  },
);

test.each([undefined, '', ' \n'])(
  'refuses to expect %p, even of a call that carries it',
  (expected) => {
    expect(failureOf({ headers: { authorization: expected } }, expected)).toEqual([
      'usage',
      undefined,
    ]);
  },
);

test.each([
  '',
  'null',
  '[]',
  JSON.stringify({ ...MEMBERS, SigningRequestId: '../Organization' }),
  JSON.stringify({ ...MEMBERS, OrganizationId: undefined }),
  JSON.stringify({ ...MEMBERS, Status: 'Completed\n::error::' }),
])('refuses the body %p', (body) => {
  expect(failureOf({ body }, SECRET)).toEqual(['bad-result', 400]);
});

test('says so when the body was already parsed', () => {
  expect(failureOf({ body: MEMBERS }, SECRET)).toEqual(['usage', undefined]);
});
