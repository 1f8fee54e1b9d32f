import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { Problem } from '#src/content-files/problems.ts';
import { packagePath } from '#src/settings/paths.ts';
import { findOnPath, install } from './programs.mjs';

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

  if (process.getuid?.() === 0 && findOnPath('apt-get') && !existsSync('/etc/lsb-release')) {
    // Not on Ubuntu, whose package is only a pointer to a snap.
    install('Reading the package lists', ['apt-get', 'update', '-qq']);
    install('Installing Chromium', [
      'apt-get',
      'install',
      '-y',
      '-qq',
      '--no-install-recommends',
      'chromium',
      'fonts-liberation',
    ]);
  } else {
    const playwright = packagePath('node_modules/@playwright/test/cli.js');
    install('Installing Chromium', [process.execPath, playwright, 'install', '--no-shell', 'chromium']);
  }

  const installed = findChromium();
  if (!installed) throw new Problem('Chromium was installed but cannot be found; set CHROMIUM_PATH');
  return installed;
}
