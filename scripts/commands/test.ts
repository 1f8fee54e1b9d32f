import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter } from 'node:path';
import { Problem } from '#src/content/problems.ts';
import { packagePath } from '#src/settings/paths.ts';
import { provideChromium } from '../setup/chromium.ts';
import { environmentWith } from '../setup/programs.mjs';
import { provideSlowPrograms } from '../setup/slow-programs.ts';
import { step } from './progress.ts';

/** In order: the type check generates the declarations that the linter reads. */
const CHECKS = {
  format: 'prettier --check --cache --log-level warn .',
  types: 'astro check --minimumFailingSeverity hint',
  lint: 'eslint --max-warnings 0 .',
  unused: 'knip',
  unit: 'vitest run',
  browser: 'playwright test --project events --project site',
};

/** Run only by name, since each takes some minutes. `install` also needs the npm registry. */
const ON_REQUEST = {
  slow: 'vitest run --mode slow && playwright test --project slow',
  install: 'vitest run --config tests/install/vitest.config.ts',
};

/** `npm test` runs the quick part of these. */
const FAULTS = {
  sqlite: 'vitest run --mode faults --project sqlite --reporter verbose tests/faults',
  postgres: 'vitest run --mode faults --project postgres --reporter verbose tests/faults',
  guards: 'node tests/races/without-guards.ts',
};

async function run(name: string, command: string, rerun: string): Promise<string> {
  const env: NodeJS.ProcessEnv = { ...environmentWith(process.execPath), ASTRO_TELEMETRY_DISABLED: '1' };
  env.PATH = packagePath('node_modules/.bin') + delimiter + (env.PATH ?? '');
  if (command.includes('playwright')) env.CHROMIUM_PATH = provideChromium();
  if (name === 'slow') provideSlowPrograms();

  const child = spawn(command, { cwd: packagePath(), env, shell: true, stdio: 'inherit' });
  const [status] = (await once(child, 'exit')) as [number | null];
  if (status !== 0) throw new Problem(`Check ${name} failed. Run it alone with: ${rerun} ${name}`);
  return 'passed';
}

async function runEach(checks: Record<string, string>, only: string[], rerun: string): Promise<void> {
  for (const [name, command] of Object.entries(checks)) {
    if (!only.length || only.includes(name)) await step(`Check ${name}`, () => run(name, command, rerun));
  }
}

export function test(only: string[]): Promise<void> {
  return runEach(only.length ? { ...CHECKS, ...ON_REQUEST } : CHECKS, only, 'npm test --');
}

export function faults(only: string[]): Promise<void> {
  return runEach(FAULTS, only, 'npx vereda faults');
}
