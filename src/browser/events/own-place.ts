import { $registrations, recallRegistrations, rememberRegistration } from './registrations.ts';
import { messageFor, MOVED_FIELD } from '#src/contracts/events.ts';
import { onUserChange } from '../account/user-change.ts';
import { onPlainClick, required } from '../dom.ts';
import { whileLoading } from '../loading.ts';
import { reportHandled } from '../monitoring/report.ts';
import { onTick } from '../timed.ts';
import { refreshAttendance, takeArrival } from './attendance.ts';
import { showHeadcount } from './headcount.ts';

const LOGIN_RETRY_MS = 30_000;

/** The visitor's own registration on an event's page. The styles follow the page's data attributes. */
export class OwnPlace {
  readonly #page: HTMLElement;
  readonly #slug: string;
  #attendeeEmail: string | undefined;
  #user: { get: () => { email: string } | undefined } | undefined;
  #nextLogin = 0;
  /** The secret of the registration that the form is about to replace. */
  #moving: string | undefined;

  constructor(page: HTMLElement, arrival: string) {
    this.#page = page;
    this.#slug = page.dataset.slug ?? '';
    takeArrival(this.#slug, arrival);
    $registrations.subscribe(() => this.#show());
    addEventListener('storage', recallRegistrations);
    addEventListener('online', () => this.#refresh());
    onUserChange(() => {
      this.#attendeeEmail = undefined;
      recallRegistrations();
    });

    onPlainClick(
      this.#page,
      'a[data-invite]',
      (link) => void this.#invite(link).catch(() => location.assign(link.href)),
    );
    const onPress = (name: string, act: () => unknown): void =>
      required(this.#page, `[data-${name}]`).addEventListener('click', act);
    onPress('cancel', () => this.#cancel());
    onPress('retry', () => this.#refresh());
    onPress('start-move', () => this.#move($registrations.get()[this.#slug]?.secret));
    onPress('stay', () => this.#move(undefined));
    onPress('forget', () => {
      // The one-tap form would only offer the account's address again.
      this.#page.removeAttribute('data-user');
      rememberRegistration(this.#slug, undefined);
    });
    onTick((now) => this.#enterIfAutomatic(now));

    document.addEventListener('visibilitychange', () => document.hidden || this.#refresh());
    this.#refresh();
  }

  arrive(fragment: string): void {
    takeArrival(this.#slug, fragment);
  }

  #move(secret: string | undefined): void {
    this.#moving = secret;
    this.#show();
  }

  #show(): void {
    const own = $registrations.get()[this.#slug] ?? {};
    if (this.#moving !== own.secret || own.status === 'cancelled') this.#moving = undefined;
    const state = own.linked ? 'checking' : this.#moving ? 'moving' : (messageFor(own) ?? 'none');
    const isNews = (this.#page.dataset.attendance ?? state) !== state;
    const hadFocus = required(this.#page, '#registration').matches(':focus-within');
    const secret = (own.linked ?? own.secret) ? 'kept' : 'missing';
    Object.assign(this.#page.dataset, { attendance: state, secret });
    required(this.#page, '[data-address] b').textContent = own.email ?? '';
    required(this.#page, `[name=${MOVED_FIELD}]`).setAttribute('value', this.#moving ?? '');
    if (!isNews) return;
    // What had the focus is gone.
    if (hadFocus)
      (this.#page.querySelector<HTMLElement>(`#${state}`) ?? required(this.#page, '[name=name]')).focus();
    this.#refresh();
  }

  /** If the server is out of reach, the page keeps what it had. */
  #refresh(): void {
    const failure = required(this.#page, '[data-unreachable]');
    refreshAttendance(this.#slug).then(
      ({ attendee, ...headcount }) => {
        // A login that was only waiting for the address need not wait any longer.
        if (attendee && !this.#email()) this.#nextLogin = 0;
        this.#attendeeEmail = attendee?.email;
        showHeadcount(this.#page, headcount);
        failure.hidden = true;
      },
      () => (failure.hidden = false),
    );
  }

  async #invite(link: HTMLAnchorElement): Promise<void> {
    await navigator.clipboard.writeText(link.dataset.invite ?? '');
    link.textContent = link.dataset.copied ?? '';
  }

  async #cancel(): Promise<void> {
    const failure = required(this.#page, '[data-cancel] + [role=alert]');
    failure.hidden = true;
    const cancelling = import('./requests.ts').then((calls) => calls.cancel(this.#slug));
    await whileLoading(cancelling).catch(() => (failure.hidden = false));
  }

  async followUser(): Promise<void> {
    const { followUser } = await import('./known-user.ts');
    if (!this.#email()) this.#nextLogin = 0;
    this.#user = followUser(this.#page, this.#slug);
  }

  #email(): string | undefined {
    return this.#attendeeEmail ?? this.#user?.get()?.email;
  }

  #enterIfAutomatic(now: number): void {
    const { loginUrl, attendance } = this.#page.dataset;
    const id = this.#page.querySelector<HTMLElement>('[data-automatic]:not([hidden])')?.dataset.automatic;
    const email = this.#email();
    if (!loginUrl || !id || !/registered|held/.test(attendance ?? '') || now < this.#nextLogin) return;
    this.#nextLogin = now + LOGIN_RETRY_MS;
    if (!email) return this.#refresh();
    import('./requests.ts')
      .then((calls) => calls.enterAutomaticWebinar(this.#slug, loginUrl, id, email))
      .catch(reportHandled);
  }
}
