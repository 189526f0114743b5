import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { noImportCycle } from './scripts/no-import-cycle.js';

const FRONT_ENDS = ['action', 'cli', 'library'];
const ALL_BELOW = ['signing', 'sandbox', 'ci', 'service', 'configuration', 'manifests', 'inspect'];

/** The parts that each part may enter, besides base/. */
const PARTS = {
  ...Object.fromEntries(FRONT_ENDS.map((front) => [front, ALL_BELOW])),
  signing: ALL_BELOW,
  ci: ['service'],
  service: [],
  configuration: ['inspect'],
  manifests: ['inspect'],
  inspect: [],
  base: [],
};
const OFFLINE_PARTS = ['configuration', 'manifests', 'inspect', 'base'];
const NETWORK = '^(node:(https?|http2|net|tls|dns|dgram)|undici|@actions/.*)$';

const PACKED = [
  ':not(ExpressionStatement, ForStatement) > AssignmentExpression',
  'VariableDeclarator[id.type="ArrayPattern"][init.type="ArrayExpression"]',
  'SpreadElement > ObjectExpression.argument',
].map((selector) => ({ selector, message: 'Write this as plain statements.' }));

function doorsOf(part, open) {
  const others = [...Object.keys(PARTS), 'sandbox'].filter((each) => each !== part);
  const closed = others.filter((each) => !open.includes(each));
  const isOffline = OFFLINE_PARTS.includes(part);
  const patterns = [
    {
      regex: `^(\\.\\./)+(${closed.join('|')})/`,
      message: `src/${part} must not import from there: see docs/architecture.md.`,
    },
    {
      regex: `^(\\.\\./)+(${others.filter((each) => each !== 'base').join('|')})/(?!index\\.js$|helper/client\\.js$)`,
      message: 'Enter another part through its index.ts.',
    },
  ];
  if (isOffline) patterns.push({ regex: NETWORK, message: `src/${part} has no network.` });
  const lateImports = patterns.map(({ regex, message }) => ({
    selector: `ImportExpression[source.value=/${regex.replaceAll('/', '\\u002F')}/]`,
    message,
  }));
  return {
    files: [`src/${part}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-syntax': ['error', ...lateImports, ...PACKED],
      'no-restricted-globals': isOffline ? ['error', 'fetch'] : 'off',
    },
  };
}

export default defineConfig(
  { ignores: ['dist', 'build', 'coverage', '.ci/tools'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['**/*.ts'], extends: [ts.configs.recommended] },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { signstep: { rules: { 'no-import-cycle': noImportCycle } } },
    rules: {
      'signstep/no-import-cycle': 'error',
      complexity: ['error', 20],
      'no-nested-ternary': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/prefer-promise-reject-errors': ['error', { allowThrowingUnknown: true }],
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: FRONT_ENDS.map((folder) => `src/${folder}/**`),
    rules: {
      'no-console': 'error',
      'no-restricted-properties': [
        'error',
        ...['env', 'stdout', 'stderr'].map((property) => ({
          object: 'process',
          property,
          message: 'Only the front ends read the environment or print.',
        })),
      ],
    },
  },
  ...Object.entries(PARTS).map(([part, open]) => doorsOf(part, [...open, 'base'])),
  // The sandbox must not be able to share a mistake with the client.
  doorsOf('sandbox', []),
);
