import { chromium, type Page } from '@playwright/test';
import type { ScreenEmulationSettings } from 'lighthouse';
import { screenEmulationMetrics, throttling } from 'lighthouse/core/config/constants.js';
import { provideChromium } from '../setup/chromium.ts';
import { freePort } from '../setup/free-port.ts';

/**
 * On two cores the desktop browser's own work competes with the page, and Lighthouse counts each
 * wait four times. This list replaces Playwright's, so it repeats those that call outside.
 */
const BACKGROUND_FEATURES = [
  ...['SpareRendererForSitePerProcess', 'PreloadTopChromeWebUI', 'InitialWebUI'],
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'AimEnabled', 'LensOverlay', 'MediaRouter'],
  ...['OptimizationHints', 'NetworkTimeServiceQuerying', 'PreconnectToSearch'],
  ...['HttpsUpgrades', 'HttpsFirstBalancedModeAutoEnable', 'PaintHolding'],
];
const QUIET_BROWSER = [
  '--disable-gpu',
  '--disable-software-rasterizer',
  `--disable-features=${BACKGROUND_FEATURES.join()}`,
];

export interface Lab extends AsyncDisposable {
  /** Where Lighthouse attaches. */
  port: number;
  /** A first visit, on the screen of Lighthouse's mobile profile. */
  onPhone: <Outcome>(visit: (page: Page) => Promise<Outcome>) => Promise<Outcome>;
}

export async function openLab(): Promise<Lab> {
  const port = await freePort();
  const browser = await chromium.launch({
    executablePath: provideChromium(),
    args: [`--remote-debugging-port=${port}`, ...QUIET_BROWSER],
  });
  const { width, height, deviceScaleFactor } = screenEmulationMetrics.mobile as ScreenEmulationSettings;
  const phone = { viewport: { width, height }, deviceScaleFactor, isMobile: true, hasTouch: true };
  return {
    port,
    onPhone: async (visit) => {
      await using context = await browser.newContext(phone);
      return await visit(await context.newPage());
    },
    [Symbol.asyncDispose]: () => browser.close(),
  };
}

/** The mobile profile's slow 4G and slow CPU, really applied, where Lighthouse only simulates them. */
export async function throttle(page: Page): Promise<void> {
  const profile = throttling.mobileSlow4G;
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: profile.requestLatencyMs,
    downloadThroughput: (profile.downloadThroughputKbps * 1024) / 8,
    uploadThroughput: (profile.uploadThroughputKbps * 1024) / 8,
  });
  await session.send('Emulation.setCPUThrottlingRate', { rate: profile.cpuSlowdownMultiplier });
}
