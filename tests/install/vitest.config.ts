import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['tests/install/*.test.ts'], reporters: ['verbose'], testTimeout: 900_000 },
});
