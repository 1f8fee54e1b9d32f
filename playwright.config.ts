import { defineConfig } from '@playwright/test';
import { SITE_PORT } from './tests/support/sample-site.ts';

/** For `npm test -- slow`. Each builds a school of its own, or walks every page. */
const SLOW =
  '{large-catalogue,campaigns,publishing,pictures,photographs,drafts-published,experiments,follow-ups,third-parties,static-host,outside-forms,own-brand,landing-page,selling-pages,blank-school,floating,other-browsers,consultant,webinar,crawl}.spec.ts';

export default defineConfig({
  testDir: 'tests/e2e',
  outputDir: '.cache/playwright',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  retries: 0,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: 'dot',
  use: {
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    reducedMotion: 'reduce',
    launchOptions: { executablePath: process.env.CHROMIUM_PATH },
  },
  projects: [
    // They share a site of their own, which a second worker would build again.
    { name: 'events', testDir: 'tests/e2e/events', workers: 1 },
    { name: 'site', testIgnore: ['tests/e2e/events/*', SLOW] },
    { name: 'slow', testMatch: SLOW },
  ],
  webServer: {
    command: 'node tests/support/serve-sample-site.ts',
    port: SITE_PORT,
    timeout: 600_000,
    gracefulShutdown: { signal: 'SIGTERM', timeout: 5000 },
  },
});
