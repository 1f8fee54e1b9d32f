import { globSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

/** A file that starts a server runs on both databases, unless it is only about pages, content or roles. */
const STARTS_SERVER = /\.start\(|openShop|useChatSchool|useEventSchool|openDatabase/;
const STORES_NOTHING =
  /static-site|incremental-build|sample-school|blog-|branding|cms-|content-|admin-access/;
const storing = globSync('tests/server/*.test.ts').filter(
  (file) => STARTS_SERVER.test(readFileSync(file, 'utf8')) && !STORES_NOTHING.test(file),
);

/** `npm test -- slow` repeats the server's tests on PostgreSQL, and compares whole builds. */
const LONG_BUILDS = ['tests/server/incremental-build.test.ts'];
const POOLED = 'tests/server/pooler.test.ts';
const QUICK = {
  sqlite: { include: ['tests/{unit,server,faults,upgrade}/**/*.test.ts'], exclude: [...LONG_BUILDS, POOLED] },
  postgres: { include: ['tests/{races,backup,faults,upgrade}/*.test.ts'] },
};
const SLOW = { sqlite: { include: LONG_BUILDS }, postgres: { include: storing } };

export default defineConfig(({ mode }) => ({
  test: {
    setupFiles: ['tests/support/vitest-setup.ts'],
    // No test mocks a module, so the files can share their imports.
    isolate: false,
    env: { ALL_FAULTS: mode === 'faults' ? 'yes' : '' },
    // Every core: by default one is left idle, which on two doubles the time.
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // The default second is a bet on the machine's speed.
    expect: { poll: { timeout: 10_000 } },
    projects: [
      {
        extends: true,
        test: { name: 'sqlite', ...(mode === 'slow' ? SLOW : QUICK).sqlite },
      },
      {
        extends: true,
        test: {
          name: 'postgres',
          ...(mode === 'slow' ? SLOW : QUICK).postgres,
          env: { TEST_DATABASE: 'postgres' },
          globalSetup: 'tests/support/shared-postgres.ts',
        },
      },
    ],
  },
}));
