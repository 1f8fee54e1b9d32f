import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import imports from './tests/lint/imports.mjs';

const names = (text) => text.trim().split(/\s+/);

/** What is in each folder, lowest first. An entry may import only those before it. */
const ORDER = {
  '.': names(`
    tailwind.config.ts src/styles src/culori.ts src/date-fns-tz.ts src/domain src/brand src/i18n src/contracts src/identity src/phones
    src/routing/routes.ts src/content src/settings src/routing src/browser islands
    src/views src/build src/components src/layouts src/templates src/pages src/middleware.ts
    src/server scripts`),
  'src/content': names(`
    country.ts slugs.ts localise.ts problems.ts remembered.ts http.ts media rich-text fields collection.ts collections
    snapshot.ts offers.ts form-terms.ts files editing sheets sources resolve.ts version-1 migrate.ts store.ts take.ts`),
  'src/server': names(`
    log.ts jobs.ts db http captcha site services.ts feature.ts outbox mail leads accounts people billing events chat
    student-page staff desk students follow-ups editing publishing sheets preview reports conversions experiments cms
    visits metrics backup readiness guide
    features.ts app.ts start.ts`),
  islands: names(
    'ui lead-form questions payment auth account basket chat countdown events support wheel back-office openers.ts hydrate.ts',
  ),
  scripts: names('setup commands bench cli.ts vereda.mjs'),
};

/** A block's files share a folder, and each ranks with its own kind. The first pattern that fits decides. */
const PLACES = {
  'src/content/collections': '^src/blocks/(.*/)?(fields|declarations)\\.ts$',
  'src/views': '^src/blocks/(.*/)?views?\\.ts$',
  'src/components': '^src/blocks/',
};

/** What the order would allow, but must not happen. */
const FORBIDDEN = [
  {
    from: ['src/domain'],
    never: /^(?!src\/domain\/|#?date-fns)/,
    why: 'The domain is pure rules: it imports only itself and date-fns.',
  },
  {
    from: ['src/i18n', 'src/contracts', 'src/browser', 'islands'],
    never: /^(node:|zod|libphonenumber-js|src\/(content|settings|phones)\/)/,
    why: 'This would put server code or zod in the browser.',
  },
  {
    from: ['src/i18n', 'src/contracts', 'src/browser'],
    never: /^react/,
    why: 'Only islands use React.',
  },
  {
    from: ['src/server'],
    never: /^(react|astro|islands\/|src\/(views|components|layouts|templates)\/)/,
    why: 'The server serves built pages and imports no template.',
  },
];

const CLOCK =
  "NewExpression[callee.name='Date'][arguments.length=0], MemberExpression[object.name=/^(Date|performance)$/][property.name='now']";

const TRIMMED_FROM_REACT = [
  'ImportDeclaration[source.value=/^react(-dom)?$/] [imported.name=/^(ViewTransition|Activity|useActionState|useFormStatus|requestFormReset|pre[a-z]+(Module|DNS)?)$/]',
  'JSXOpeningElement[name.name=/^(html|head|body|meta|link|script)$/]',
  "JSXOpeningElement[name.name='Fragment'] > [name.name='ref']",
].join();

const architecture = [
  {
    files: ['{src,islands,scripts}/**/*.{ts,tsx,mjs,astro}'],
    // A component's scripts are checked as part of its file.
    ignores: ['**/*.astro/*', 'src/*.d.ts'],
    plugins: { imports },
    settings: { places: PLACES },
    rules: {
      'imports/order': ['error', ORDER],
      'imports/forbidden': ['error', FORBIDDEN],
      'imports/no-cycle': 'error',
    },
  },
  {
    files: ['src/domain/**'],
    rules: {
      'no-restricted-globals': ['error', 'fetch', 'process', 'window', 'document', 'localStorage'],
      'no-restricted-syntax': ['error', { selector: CLOCK, message: 'In the domain, time is an argument.' }],
    },
  },
  {
    files: ['islands/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: TRIMMED_FROM_REACT, message: 'src/build/trim-react.ts leaves this out of React DOM.' },
      ],
    },
  },
  {
    files: ['src/{views,blocks,templates,layouts,components}/**'],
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
  architecture,
);
