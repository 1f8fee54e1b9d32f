import { $registrations, recallRegistrations, rememberRegistration } from '#islands/stores/registration.ts';
import type { Headcount, Registration } from '#src/contracts/events.ts';
import { formatCount } from '#src/domain/count.ts';
import { writeCookie } from '../cookies.ts';
import { onPlainClick, required } from '../dom.ts';
import { afterLoad } from '../load-script.ts';
import { whileLoading } from '../loading.ts';
import { reportHandled } from '../monitoring/report.ts';
import { settings } from '../settings.ts';
import { onTick } from '../timed.ts';
import { refreshAttendance, takeArrival } from './attendance.ts';
import { playStreams } from './player.ts';

const INTEREST_SECONDS = 30 * 24 * 60 * 60;
const LOGIN_RETRY_MS = 30_000;

/** An event's page, as it concerns this visitor. The styles follow its data attributes. */
class EventPage extends HTMLElement {
  readonly #slug = this.dataset.slug ?? '';
  #attendeeEmail: string | undefined;
  #user: { get: () => { email: string } | undefined } | undefined;
  #nextLogin = 0;

  connectedCallback(): void {
    const linked = takeArrival(this.#slug);
    $registrations.subscribe((all) => this.#show(all[this.#slug]));
    addEventListener('storage', recallRegistrations);
    addEventListener('hashchange', () => {
      const secret = takeArrival(this.#slug);
      if (secret) this.#refresh(secret);
    });

    playStreams(this);
    onPlainClick(
      this,
      'a[data-invite]',
      (link) => void this.#invite(link).catch(() => location.assign(link.href)),
    );
    required(this, '[data-cancel]').addEventListener('click', () => void this.#cancel());
    required(this, '[data-forget]').addEventListener('click', () => {
      // The one-tap form would only offer the account's address again.
      this.removeAttribute('data-user');
      rememberRegistration(this.#slug, undefined);
    });
    onTick((now) => this.#enterIfAutomatic(now));

    afterLoad(() => {
      this.#refresh(linked);
      document.addEventListener('visibilitychange', () => document.hidden || this.#refresh());
      this.#awaitUser();
    });
  }

  #show(registration: Registration | undefined): void {
    const { status = 'none', secret, email = '' } = registration ?? {};
    const isNews = (this.dataset.attendance ?? status) !== status;
    const hadFocus = required(this, '#registration').matches(':focus-within');
    Object.assign(this.dataset, { attendance: status, secret: secret ? 'kept' : 'missing' });
    required(this, '[data-address] b').textContent = email;
    if (!isNews) return;
    // What had the focus is gone.
    if (hadFocus) this.querySelector<HTMLElement>(status === 'none' ? '[name=name]' : `#${status}`)?.focus();
    this.#refresh();
  }

  /** If the server is out of reach, the page keeps what it had. */
  #refresh(linked?: string): void {
    writeCookie('last_schedule_event', this.#slug, INTEREST_SECONDS);
    recallRegistrations();
    refreshAttendance(this.#slug, linked).then(
      ({ attendee, ...headcount }) => {
        // A login that was only waiting for the address need not wait any longer.
        if (attendee && !this.#email()) this.#nextLogin = 0;
        this.#attendeeEmail = attendee?.email;
        this.#count(headcount);
      },
      () => undefined,
    );
  }

  #count({ members, places }: Headcount): void {
    required(this, '[data-members]').textContent = formatCount(members, settings.country);
    this.querySelector('[data-places]')?.replaceChildren(String(places?.now ?? ''));
    required(this, '[data-full]').hidden = places?.now !== 0;
  }

  async #invite(link: HTMLAnchorElement): Promise<void> {
    await navigator.clipboard.writeText(link.dataset.invite ?? '');
    link.textContent = link.dataset.copied ?? '';
  }

  async #cancel(): Promise<void> {
    const failure = required(this, '[data-cancel] + [role=alert]');
    failure.hidden = true;
    const cancelling = import('./requests.ts').then((calls) =>
      calls.changeRegistration(this.#slug, 'cancellation'),
    );
    await whileLoading(cancelling).catch(() => (failure.hidden = false));
  }

  /** The header marks the page once it knows a user, now or after a later log-in. */
  #awaitUser(): void {
    const observer = new MutationObserver(() => check());
    const check = (): void => {
      if (!('signedIn' in document.documentElement.dataset)) return;
      observer.disconnect();
      void import('./known-user.ts').then(({ followUser }) => {
        if (!this.#email()) this.#nextLogin = 0;
        this.#user = followUser(this, this.#slug);
      });
    };
    observer.observe(document.documentElement, { attributeFilter: ['data-signed-in'] });
    check();
  }

  #email(): string | undefined {
    return this.#attendeeEmail ?? this.#user?.get()?.email;
  }

  #enterIfAutomatic(now: number): void {
    const { loginUrl, attendance } = this.dataset;
    const id = this.querySelector<HTMLElement>('[data-automatic]:not([hidden])')?.dataset.automatic;
    const email = this.#email();
    if (!loginUrl || !id || attendance !== 'registered' || now < this.#nextLogin) return;
    this.#nextLogin = now + LOGIN_RETRY_MS;
    if (!email) return this.#refresh();
    import('./requests.ts')
      .then((calls) => calls.enterAutomaticWebinar(loginUrl, id, email))
      .catch(reportHandled);
  }
}

customElements.define('event-page', EventPage);
