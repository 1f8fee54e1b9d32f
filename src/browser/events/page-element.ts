import { writeCookie } from '../cookies.ts';
import { onPlainClick, required } from '../dom.ts';
import { afterLoad } from '../load-script.ts';
import { showPlayer } from '../player.ts';
import { onTick } from '../timed.ts';
import { askAttendance, showHeadcount } from './headcount.ts';
import type { OwnPlace } from './own-place.ts';

/** Puts a player in place of a stream's link when it is pressed, and takes it away when the stream is over. */
function playStreams(root: HTMLElement): void {
  onPlainClick(root, 'a[data-player]', (link) => {
    const player = showPlayer(link);
    onTick(() => {
      if (!player.parentElement?.hidden) return;
      player.remove();
      link.hidden = false;
    });
  });
}

const INTEREST_SECONDS = 30 * 24 * 60 * 60;

/** The fragment of a mail's link or a form's redirect. It leaves the address at once, since it may be a secret. */
function takeFragment(): string {
  const [, fragment = ''] = /^#(attendee=[\w-]+|(?:registered|held|waitlisted)$)/.exec(location.hash) ?? [];
  if (fragment) history.replaceState(history.state, '', location.pathname + location.search);
  return fragment;
}

/** An event's page. The code for a registration loads only for a visitor who has one, or begins one. */
class EventPage extends HTMLElement {
  readonly #slug = this.dataset.slug ?? '';
  #place: Promise<OwnPlace> | undefined;

  connectedCallback(): void {
    const follow = (): void => void this.#followPlace();
    // Set before the first paint, from the address or from storage.
    if (this.dataset.attendance) void this.#followPlace(takeFragment());
    addEventListener('storage', follow);
    for (const type of ['focusin', 'submit']) required(this, '#registration').addEventListener(type, follow);
    addEventListener('hashchange', () => {
      const fragment = takeFragment();
      if (fragment) void this.#followPlace().then((place) => place.arrive(fragment));
    });
    playStreams(this);
    let live: unknown;
    onTick(() => (live ??= this.querySelector('[data-on-air]:not([hidden])') && import('./live.ts')));

    afterLoad(() => {
      this.#count();
      document.addEventListener('visibilitychange', () => document.hidden || this.#count());
      this.#awaitUser();
    });
  }

  #followPlace(fragment = ''): Promise<OwnPlace> {
    return (this.#place ??= import('./own-place.ts').then(({ OwnPlace }) => new OwnPlace(this, fragment)));
  }

  /** If the server is out of reach, the page keeps what it had. */
  #count(): void {
    writeCookie('last_schedule_event', this.#slug, INTEREST_SECONDS);
    if (this.#place) return;
    askAttendance(this.#slug).then(
      (headcount) => showHeadcount(this, headcount),
      () => undefined,
    );
  }

  /** The header marks the page once it knows a user, now or after a later log-in. */
  #awaitUser(): void {
    const observer = new MutationObserver(() => check());
    const check = (): void => {
      if (!('signedIn' in document.documentElement.dataset)) return;
      observer.disconnect();
      void this.#followPlace().then((place) => place.followUser());
    };
    observer.observe(document.documentElement, { attributeFilter: ['data-signed-in'] });
    check();
  }
}

customElements.define('event-page', EventPage);
