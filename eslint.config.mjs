import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Matches an import of these folders of src/, whether by `#src/` or by a relative path. */
const folders = (...names) => `(^#src|\\.\\.)/(${names.join('|')})/`;

const forbid = (files, message, patterns) => ({
  files,
  rules: {
    '@typescript-eslint/no-restricted-imports': [
      'error',
      { patterns: patterns.map((regex) => ({ regex, message })) },
    ],
  },
});

const NODE_ONLY = [
  '^node:',
  '^(zod|libphonenumber-js)',
  folders('server', 'content', 'settings', 'phones', 'build', 'views'),
];
/** A custom element may open a dialog through a dynamic import. */
const REACT = ['^react', '^#islands/'];

const CLOCK =
  "NewExpression[callee.name='Date'][arguments.length=0], MemberExpression[object.name=/^(Date|performance)$/][property.name='now']";

const importRules = [
  forbid(['src/**'], 'Only the server and the commands use the server.', [folders('server'), 'scripts/']),
  forbid(['src/server/**'], 'The server serves built pages and imports no template.', [
    ...REACT,
    '^astro',
    folders('views', 'components', 'templates', 'layouts'),
  ]),
  forbid(['src/domain/**'], 'The domain is pure rules: it imports only itself and date-fns.', [
    '^(?!\\./|#?date-fns)',
  ]),
  forbid(['src/contracts/**', 'src/i18n/**'], 'Contracts and messages stand on the domain alone.', [
    ...NODE_ONLY,
    ...REACT,
    folders('browser'),
  ]),
  forbid(['islands/**'], 'This would put server code or zod in the browser.', NODE_ONLY),
  forbid(['src/browser/**'], 'Custom elements use no React, server code or zod.', [...NODE_ONLY, ...REACT]),
  {
    files: ['src/domain/**'],
    rules: {
      'no-restricted-globals': ['error', 'fetch', 'process', 'window', 'document', 'localStorage'],
      'no-restricted-syntax': ['error', { selector: CLOCK, message: 'In the domain, time is an argument.' }],
    },
  },
  {
    files: ['src/{views,templates,layouts,components}/**'],
    ignores: ['**/*.astro/*'],
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: CLOCK, message: 'A page is a function of its data. Read `site.now` in its view.' },
      ],
    },
  },
];

export default defineConfig(
  globalIgnores(['dist', '.astro', '.cache', '.data', 'content-cache']),
  js.configs.recommended,
  typescript.configs.strict,
  astro.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['{src,islands,scripts}/**/*.{ts,tsx}'],
    ignores: ['**/*.astro/*'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: ['islands/**'], extends: [reactHooks.configs.flat.recommended] },
  importRules,
);
