import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/{unit,server}/**/*.test.ts'],
    setupFiles: ['tests/support/vitest-setup.ts'],
    // No test mocks a module, so the files can share their imports.
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
