/** Shows that the race tests can fail: each runs in a temporary copy of the code, with its guard taken out. */
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '#src/settings/paths.ts';
import { providePostgres } from '../../scripts/setup/postgres.ts';
import { GUARDS } from './guards.ts';

const COPIED = [
  'src',
  'scripts',
  'tests',
  'countries',
  'package.json',
  'vitest.config.ts',
  'astro.config.mjs',
  'tsconfig.json',
  'tailwind.config.ts',
];

mkdirSync(packagePath('.cache/media'), { recursive: true });
const copy = mkdtempSync(packagePath('.cache/without-guards-'));

function runRaces(...options) {
  const report = join(copy, 'report.json');
  rmSync(report, { force: true });
  const args = ['run', 'tests/races', '--reporter=json', `--outputFile=${report}`, ...options];
  spawnSync(process.execPath, [packagePath('node_modules/vitest/vitest.mjs'), ...args], { cwd: copy });
  return JSON.parse(readFileSync(report, 'utf8')).testResults.flatMap((file) => file.assertionResults);
}

function takeOut([file, text, replacement]) {
  const path = join(copy, 'src/server', file);
  const source = readFileSync(path, 'utf8');
  const edited = source.replace(text, replacement);
  if (edited === source) throw new Error(`${file} no longer has ${text}; update tests/races/guards.ts`);
  writeFileSync(path, edited);
}

/** The wrong outcome that the test saw. A race that never got under way proves nothing. */
function failureWithout(title) {
  cpSync(packagePath('src/server'), join(copy, 'src/server'), { recursive: true });
  GUARDS[title].forEach(takeOut);
  const { failureMessages } = runRaces('--testNamePattern', title).find((test) => test.title === title);
  return /^AssertionError: (expected .* to (?:deeply equal|have a length) .*)/.exec(failureMessages[0])?.[1];
}

try {
  for (const name of COPIED) cpSync(packagePath(name), join(copy, name), { recursive: true });
  mkdirSync(join(copy, '.cache'));
  for (const name of ['node_modules', '.cache/media']) symlinkSync(packagePath(name), join(copy, name));
  process.env.POSTGRES_BIN = providePostgres();

  const tests = runRaces();
  if (!tests.length) throw new Error('The race tests did not run');
  for (const { title, status, failureMessages } of tests) {
    if (!GUARDS[title]) throw new Error(`${title}: has no guard in tests/races/guards.ts`);
    if (status !== 'passed') throw new Error(`${title}: fails with its guard in place\n${failureMessages}`);
  }

  for (const { title } of tests) {
    const failure = failureWithout(title);
    console.log(
      `${title}\n  ${failure ? `fails without its guard: ${failure}` : 'DOES NOT NOTICE that its guard is gone'}`,
    );
    if (!failure) process.exitCode = 1;
  }
} finally {
  rmSync(copy, { recursive: true, force: true });
}
