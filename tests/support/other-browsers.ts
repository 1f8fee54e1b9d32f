/**
 * Firefox and WebKit, by WebDriver. Each driver is started here by its path, so Selenium's own
 * manager, which downloads browsers and sends statistics, never runs.
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { Capabilities, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { freePort } from '../../scripts/setup/free-port.ts';
import { provideProgram } from '../../scripts/setup/slow-programs.ts';

/** Geckodriver turns off updates, telemetry and safe browsing. These are the services that it leaves. */
const QUIET_FIREFOX = {
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disablePrefetch': true,
  'network.trr.mode': 5,
  'network.proxy.allow_bypass': false,
  'network.proxy.failover_direct': false,
  'dom.push.connection.enabled': false,
  'app.normandy.enabled': false,
  'browser.region.network.url': '',
  'browser.newtabpage.enabled': false,
  'browser.topsites.contile.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
};

const ENGINES = {
  Firefox: async () => ({
    driver: provideProgram('geckodriver'),
    variables: { MOZ_REMOTE_SETTINGS_DEVTOOLS: '1', MOZ_CRASHREPORTER_DISABLE: '1' },
    capabilities: {
      'moz:firefoxOptions': { binary: provideProgram('firefox'), args: ['-headless'], prefs: QUIET_FIREFOX },
    },
  }),
  async WebKit(start) {
    // It has no headless mode.
    const screen = start(
      provideProgram('xvfb'),
      '-displayfd 1 -nolisten tcp -screen 0 1400x1000x24'.split(' '),
    );
    const [display] = await once(screen.stdout, 'data');
    return {
      driver: provideProgram('webKitDriver'),
      variables: {
        DISPLAY: `:${String(display).trim()}`,
        WEBKIT_DISABLE_COMPOSITING_MODE: '1',
        NO_AT_BRIDGE: '1',
      },
    };
  },
};
export const ENGINE_NAMES = Object.keys(ENGINES);

/** Firefox prints a page's errors. WebKit does not, so there only those after a page's first step are heard. */
const PRINTED_ERROR = /^JavaScript error: http.*/gm;

/** Runs in the page. */
function noteErrors() {
  const note = ({ message, reason, blockedURI }) =>
    (sessionStorage.errors = `${sessionStorage.errors ?? ''}${message ?? reason ?? blockedURI}\n`);
  if (!window.isHeard)
    for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation'])
      addEventListener(type, note);
  window.isHeard = true;
}

export async function openBrowser(name) {
  await using stack = new AsyncDisposableStack();
  const home = stack.adopt(mkdtempSync(join(tmpdir(), 'vereda-browser-')), (folder) =>
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 }),
  );
  let output = '';
  const start = (program, args, variables) => {
    const child = spawn(program, args, {
      env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, ...variables },
    });
    const exit = once(child, 'exit');
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
    return stack.adopt(child, () => (child.kill(), exit));
  };

  // Whatever is not on this machine goes to a proxy that notes it and hangs up.
  const outside = [];
  const refuse = ({ url, socket }) => (outside.push(url), socket.destroy());
  const proxy = stack.use(createServer(refuse).on('connect', refuse).listen(0, '127.0.0.1'));
  await once(proxy, 'listening');
  const via = `127.0.0.1:${proxy.address().port}`;

  const { driver: program, variables, capabilities } = await ENGINES[name](start);
  const port = await freePort();
  start(program, [`--port=${port}`], variables);
  const address = `http://127.0.0.1:${port}`;
  await expect(() => fetch(`${address}/status`)).toPass({ timeout: 20_000 });
  const driver = WebDriver.createSession(
    new Executor(new HttpClient(address)),
    new Capabilities({
      ...capabilities,
      proxy: { proxyType: 'manual', httpProxy: via, sslProxy: via, noProxy: ['.localhost'] },
    }),
  );
  await driver.getSession();
  stack.defer(() => driver.quit());

  const owned = stack.move();
  return {
    ...stepsOf(driver),
    outside,
    /** Those since the last call. */
    async takeErrors() {
      const noted = await driver.executeScript(() => {
        const { errors = '' } = sessionStorage;
        sessionStorage.errors = '';
        return errors;
      });
      const printed = output.match(PRINTED_ERROR) ?? [];
      output = '';
      return [...printed, ...noted.split('\n').filter(Boolean)];
    },
    [Symbol.asyncDispose]: () => owned.disposeAsync(),
  };
}

/** A visitor's moves. WebDriver waits for nothing, so each is tried until the page is ready for it. */
function stepsOf(driver) {
  const soon = (step) => expect(step).toPass({ timeout: 15_000, intervals: [100] });

  async function find(selector, words = '') {
    await driver.executeScript(noteErrors);
    const element = await driver.executeScript(
      (selector, words) =>
        [...document.querySelectorAll(selector)].find(
          (each) => each.getClientRects().length && each.textContent.includes(words),
        ),
      selector,
      words,
    );
    if (!element) throw new Error(`No ${selector} shows “${words}” at ${await driver.getCurrentUrl()}`);
    return element;
  }
  async function reach(selector, words) {
    const element = await find(selector, words);
    await driver.executeAsyncScript((target, done) => {
      target.scrollIntoView({ block: 'center', behavior: 'instant' });
      requestAnimationFrame(() => requestAnimationFrame(() => done()));
    }, element);
    return element;
  }

  return {
    driver,
    see: (selector, words) => soon(() => find(selector, words)),
    miss: (selector) => soon(() => expect(find(selector)).rejects.toThrow('No ')),
    reach: (selector, words) => soon(() => reach(selector, words)),
    press: (selector, words) => soon(async () => (await reach(selector, words)).click()),
    async type(selector, ...keys) {
      await soon(async () => (await reach(selector)).click());
      await (await find(selector)).sendKeys(...keys);
    },
  };
}
