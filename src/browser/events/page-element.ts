import { $registrations, recallRegistrations, rememberRegistration } from '#islands/stores/registration.ts';
import { messageFor, MOVED_FIELD, type Headcount } from '#src/contracts/events.ts';
import { formatCount } from '#src/domain/count.ts';
import { onUserChange } from '../account/user-change.ts';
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
  /** The secret of the registration that the form is about to replace. */
  #moving: string | undefined;

  connectedCallback(): void {
    takeArrival(this.#slug);
    $registrations.subscribe(() => this.#show());
    addEventListener('storage', recallRegistrations);
    addEventListener('hashchange', () => takeArrival(this.#slug));
    addEventListener('online', () => this.#refresh());
    onUserChange(() => {
      this.#attendeeEmail = undefined;
      recallRegistrations();
    });

    playStreams(this);
    onPlainClick(
      this,
      'a[data-invite]',
      (link) => void this.#invite(link).catch(() => location.assign(link.href)),
    );
    const onPress = (name: string, act: () => unknown): void =>
      required(this, `[data-${name}]`).addEventListener('click', act);
    onPress('cancel', () => this.#cancel());
    onPress('retry', () => this.#refresh());
    onPress('start-move', () => this.#move($registrations.get()[this.#slug]?.secret));
    onPress('stay', () => this.#move(undefined));
    onPress('forget', () => {
      // The one-tap form would only offer the account's address again.
      this.removeAttribute('data-user');
      rememberRegistration(this.#slug, undefined);
    });
    onTick((now) => this.#enterIfAutomatic(now));

    afterLoad(() => {
      this.#refresh();
      document.addEventListener('visibilitychange', () => document.hidden || this.#refresh());
      this.#awaitUser();
    });
  }

  #move(secret: string | undefined): void {
    this.#moving = secret;
    this.#show();
  }

  #show(): void {
    const own = $registrations.get()[this.#slug] ?? {};
    if (this.#moving !== own.secret || own.status === 'cancelled') this.#moving = undefined;
    const state = own.linked ? 'checking' : this.#moving ? 'moving' : (messageFor(own) ?? 'none');
    const isNews = (this.dataset.attendance ?? state) !== state;
    const hadFocus = required(this, '#registration').matches(':focus-within');
    Object.assign(this.dataset, { attendance: state, secret: own.secret ? 'kept' : 'missing' });
    required(this, '[data-address] b').textContent = own.email ?? '';
    required(this, `[name=${MOVED_FIELD}]`).setAttribute('value', this.#moving ?? '');
    if (!isNews) return;
    // What had the focus is gone.
    if (hadFocus) (this.querySelector<HTMLElement>(`#${state}`) ?? required(this, '[name=name]')).focus();
    this.#refresh();
  }

  /** If the server is out of reach, the page keeps what it had. */
  #refresh(): void {
    writeCookie('last_schedule_event', this.#slug, INTEREST_SECONDS);
    const failure = required(this, '[data-unreachable]');
    refreshAttendance(this.#slug).then(
      ({ attendee, ...headcount }) => {
        // A login that was only waiting for the address need not wait any longer.
        if (attendee && !this.#email()) this.#nextLogin = 0;
        this.#attendeeEmail = attendee?.email;
        this.#count(headcount);
        failure.hidden = true;
      },
      () => (failure.hidden = false),
    );
  }

  #count({ members, places }: Headcount): void {
    required(this, '[data-members]').textContent = formatCount(members, settings.country);
    this.querySelector('[data-free-places]')?.replaceChildren(String(places?.now ?? ''));
    for (const part of this.querySelectorAll<HTMLElement>('[data-if-full], [data-unless-full]'))
      part.hidden = 'ifFull' in part.dataset !== (places?.now === 0);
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
    if (!loginUrl || !id || !/registered|held/.test(attendance ?? '') || now < this.#nextLogin) return;
    this.#nextLogin = now + LOGIN_RETRY_MS;
    if (!email) return this.#refresh();
    import('./requests.ts')
      .then((calls) => calls.enterAutomaticWebinar(loginUrl, id, email))
      .catch(reportHandled);
  }
}

customElements.define('event-page', EventPage);
