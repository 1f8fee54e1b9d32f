import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { Problem } from '#src/content/problems.ts';
import { packagePath } from '#src/settings/paths.ts';
import { aptInstall, canUseApt, findOnPath, install } from './programs.mjs';

const PROGRAM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

function findChromium(): string | undefined {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen)) throw new Problem(`CHROMIUM_PATH: there is no file ${chosen}`);
  return [chosen, ...PROGRAM_NAMES.map(findOnPath), chromium.executablePath()].find(
    (path) => path && existsSync(path),
  );
}

/** The browser for tests and benchmarks: the machine's own, else Debian's, else Playwright's. */
export function provideChromium(): string {
  const present = findChromium();
  if (present) return present;

  if (canUseApt() && !existsSync('/etc/lsb-release')) {
    // Not on Ubuntu, whose package is only a pointer to a snap.
    aptInstall('Installing Chromium', ['chromium', 'fonts-liberation']);
  } else {
    const playwright = packagePath('node_modules/@playwright/test/cli.js');
    install('Installing Chromium', [process.execPath, playwright, 'install', '--no-shell', 'chromium']);
  }

  const installed = findChromium();
  if (!installed) throw new Problem('Chromium was installed but cannot be found; set CHROMIUM_PATH');
  return installed;
}
