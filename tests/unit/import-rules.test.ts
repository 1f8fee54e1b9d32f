import { ESLint } from 'eslint';
import typescript from 'typescript-eslint';
import { expect, test } from 'vitest';
import { packagePath } from '#src/settings/paths.ts';

const eslint = new ESLint({
  cwd: packagePath(),
  overrideConfig: typescript.configs.disableTypeChecked,
  ruleFilter: ({ ruleId }) => ruleId.startsWith('imports/'),
});

async function faultsOf(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ message }) => message).join('\n');
}

test.each([
  ['src/browser/a.ts', "void import('#islands/ui/roots.tsx');", 'src/browser comes before islands'],
  [
    'src/settings/a.ts',
    "import type { A } from '../routing/urls.ts';",
    'src/settings comes before src/routing',
  ],
  ['src/content/fields/a.ts', "export * from '../files/read.ts';", 'fields comes before src/content/files'],
  ['src/server/db/open.ts', "import '../leads/tables.ts';", 'db comes before src/server/leads'],
  ['islands/payment/a.ts', "import '../basket/use-cart.ts';", 'payment comes before islands/basket'],
  ['src/components/A.astro', "<script>\nimport '#src/server/log.ts';\n</script>", 'before src/server'],
  ['src/blocks/hero/fields.ts', "import '#src/views/site.ts';", 'src/content comes before src/views'],
  ['src/blocks/hero/view.ts', "import './Block.astro';", 'src/views comes before src/components'],
  ['src/server/start.ts', "import '#src/blocks/views.ts';", 'imports no template'],
  ['src/unplaced/a.ts', "import '../domain/money.ts';", 'Give src/unplaced/a.ts a place'],
  ['src/domain/a.ts', "import 'node:fs';", 'pure rules'],
  ['islands/ui/a.ts', "import '#src/content/problems.ts';", 'server code or zod'],
  ['src/browser/a.ts', "import 'react';", 'Only islands'],
  ['src/server/start.ts', "import '#islands/ui/Field.tsx';", 'imports no template'],
  [
    'src/browser/cookies.ts',
    "import type { Consent } from './consent.ts';",
    'cycle: src/browser/cookies.ts → src/browser/consent.ts → src/browser/cookies.ts',
  ],
])('%s may not say %s', async (file, code, fault) => {
  expect(await faultsOf(file, code)).toContain(fault);
});

test('an import that points down passes', async () => {
  expect(await faultsOf('islands/basket/a.ts', "import '../ui/Field.tsx';\nimport 'react';")).toBe('');
});
