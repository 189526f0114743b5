import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { noImportCycle } from './scripts/no-import-cycle.js';

// A folder may import only from the rows below its own.
const LAYERS = [
  ['action', 'cli', 'library'],
  ['setup', 'init'],
  ['execute'],
  ['options', 'github'],
  ['hash-signing'],
  ['signing'],
  ['preflight', 'verify'],
  ['refresh'],
  ['api', 'formats'],
  ['http', 'files'],
  ['core'],
];

const PACKED = [
  ':not(ExpressionStatement, ForStatement) > AssignmentExpression',
  'VariableDeclarator[id.type="ArrayPattern"][init.type="ArrayExpression"]',
  'SpreadElement > ObjectExpression.argument',
].map((selector) => ({ selector, message: 'Write this as plain statements.' }));

function forbidImports(folder, forbidden) {
  const regex = `^(\\.\\./)+(${forbidden.join('|')})/`;
  const message = `src/${folder} must not import from there: see docs/architecture.md.`;
  const lateImport = `ImportExpression[source.value=/${regex.replaceAll('/', '\\u002F')}/]`;
  return {
    files: [`src/${folder}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex, message }] }],
      'no-restricted-syntax': ['error', { selector: lateImport, message }, ...PACKED],
    },
  };
}

const layerRules = LAYERS.flatMap((row, depth) =>
  row.map((folder) => {
    const notBelow = LAYERS.slice(0, depth + 1).flat();
    const startsSandbox = depth <= 2;
    return forbidImports(folder, [
      ...notBelow.filter((other) => other !== folder),
      ...(startsSandbox ? [] : ['sandbox']),
    ]);
  }),
);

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
      'no-nested-ternary': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/prefer-promise-reject-errors': ['error', { allowThrowingUnknown: true }],
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: LAYERS[0].map((folder) => `src/${folder}/**`),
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
  ...layerRules,
  // The sandbox must not be able to share a mistake with the client.
  forbidImports('sandbox', LAYERS.flat()),
);
