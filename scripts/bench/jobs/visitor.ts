/** Someone in a hurry, who acts on what is on the screen and never waits for a page to finish loading. */
import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from '@playwright/test';

const CPU_SLOWDOWN = 4;
/** From seeing a button or a form to touching it. */
const LOOK_MS = 1000;
const KEY_MS = 100;

type Point = Record<'x' | 'y', number>;

export class Visitor {
  readonly #page: Page;
  readonly #typed: Record<string, string>;
  /** The time spent looking and typing. The rest of a job is waiting. */
  ownMs = 0;

  private constructor(page: Page, email: string) {
    this.#page = page;
    this.#typed = { name: 'Ana Lima', email, phone: '21987650001' };
  }

  static async withSlowPhone(page: Page, email: string): Promise<Visitor> {
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
    return new Visitor(page, email);
  }

  async open(link: string): Promise<void> {
    await this.#page.goto(link, { waitUntil: 'commit' });
  }

  /** Scrolls to it once it is painted, and gives its middle. */
  async see(selector: string): Promise<Point> {
    // Each frame, where a locator would wait up to half a second between looks.
    const middle = await this.#page.waitForFunction((wanted) => {
      const shown = [...document.querySelectorAll(wanted)].find((each) => each.checkVisibility());
      if (!shown || !performance.getEntriesByName('first-contentful-paint').length) return undefined;
      shown.scrollIntoView({ block: 'center', behavior: 'instant' });
      const { left, top, width, height } = shown.getBoundingClientRect();
      return { x: left + width / 2, y: top + height / 2 };
    }, selector);
    return (await middle.jsonValue()) as Point;
  }

  async tap(selector: string): Promise<void> {
    await this.see(selector);
    this.ownMs += LOOK_MS;
    await pause(LOOK_MS);
    await this.#touch(selector);
  }

  /** Fills in a form and sends it. It ends when the server's answer has arrived. */
  async send(form: string): Promise<void> {
    await this.tap(`${form} [name=name]`);
    for (const [name, value] of Object.entries(this.#typed)) {
      if (name !== 'name') await this.#page.locator(`${form} [name=${name}]`).focus();
      await this.#type(value);
    }
    const consent = `${form} [type=checkbox][required]`;
    if (await this.#page.locator(consent).count()) await this.#touch(consent);
    await Promise.all([
      this.#page.waitForResponse((reply) => /\/(leads|orders)$/.test(reply.url()) && reply.status() < 400),
      this.#touch(`${form} [type=submit]`),
    ]);
  }

  /** By position, since Playwright's own checks before a tap take time that a visitor does not. */
  async #touch(selector: string): Promise<void> {
    const { x, y } = await this.see(selector);
    await this.#page.touchscreen.tap(x, y);
  }

  /** At a steady pace, so that only a page that falls behind makes it longer. */
  async #type(text: string): Promise<void> {
    const started = performance.now();
    for (const [index, key] of [...text].entries()) {
      await this.#page.keyboard.type(key);
      await pause(Math.max(0, started + (index + 1) * KEY_MS - performance.now()));
    }
    this.ownMs += text.length * KEY_MS;
  }
}
