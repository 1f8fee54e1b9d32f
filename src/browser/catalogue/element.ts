import { isFilterKey } from '#src/domain/catalogue-filter.ts';
import { closeSheet, onPlainClick, required, scrollInTime } from '../dom.ts';
import { whileLoading } from '../loading.ts';
import { fillControls } from './controls.ts';
import type { Painter } from './painter.ts';
import { readView, viewKey, writeView, type View } from './view.ts';

const TYPING_PAUSE_MS = 150;
const SCROLL_MS = 300;

/** Filters the catalogue in place. The address is the state; the form and the cards follow it. */
class CourseCatalogue extends HTMLElement {
  readonly #form = required(this, 'form');
  #painter: Promise<Painter> | undefined;
  #typing: number | undefined;

  connectedCallback(): void {
    for (const intent of ['pointerdown', 'focusin']) {
      this.#form.addEventListener(intent, () => void this.#load().catch(() => undefined), { once: true });
    }
    if (this.#form.matches(':focus-within')) void this.#load().catch(() => undefined);
    this.#form.addEventListener('input', (event) => this.#onInput(event));
    this.#form.addEventListener('submit', (event) => this.#onSubmit(event));
    // The pages of the unfiltered list are real files, and load as such.
    const inPlace = '[data-shown]:not([data-shown=""]) :is(a[data-clear], [data-empty] a, [data-pager] a)';
    onPlainClick(this, inPlace, (link) => this.#follow(link));
    addEventListener('popstate', () => void this.#followAddress());
    addEventListener('pagehide', () => history.replaceState({ scrollY }, ''));

    // A box ticked while this script was on its way counts; otherwise the address decides.
    // After a reload or Back, a difference may only be what the browser put back.
    const [entry] = performance.getEntriesByType('navigation');
    const isVisitors = entry?.type === 'navigate' || this.#form.matches(':focus-within, :hover');
    const wasUsed =
      this.#formKey() !== viewKey({ ...readView(new URLSearchParams(this.dataset.shown)), page: 1 });
    if (wasUsed && isVisitors) void this.#go(this.#formView());
    else void this.#followAddress();
  }

  #formView(): View {
    const chosen = [...new FormData(this.#form)].map(([name, value]) => [name, value as string]);
    return readView(new URLSearchParams(chosen));
  }

  #formKey(): string {
    return viewKey(this.#formView());
  }

  #load(): Promise<Painter> {
    return (this.#painter ??= import('./painter.ts').then(({ loadPainter }) =>
      loadPainter(this.dataset.index),
    ));
  }

  #onInput({ target }: Event): void {
    if (!(target instanceof HTMLInputElement)) return;
    if (!target.name) return void this.#narrowTopics(target);
    clearTimeout(this.#typing);
    this.#typing = window.setTimeout(
      () => void this.#go(this.#formView()),
      target.name === 'q' ? TYPING_PAUSE_MS : 0,
    );
  }

  /** The search's rules came with the painter, when the field took the focus. A filtered first view has no room for them. */
  async #narrowTopics(field: HTMLInputElement): Promise<void> {
    const { searchAmong } = await import('#src/domain/search.ts');
    for (const topic of this.querySelectorAll<HTMLElement>('[data-topics] label'))
      topic.hidden = !searchAmong([{ text: topic.textContent }], field.value).length;
  }

  #onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    closeSheet(this.querySelector('.sheet'));
    void this.#go(this.#formView()).then(() => this.#scrollToFilters());
  }

  #follow(link: HTMLAnchorElement): void {
    const view = readView(new URLSearchParams(link.search));
    fillControls(this, view.filter);
    void this.#go(view).then(() => {
      // The link that had the focus is gone.
      required(this, '[data-total]').focus({ preventScroll: true });
      this.#scrollToFilters();
    });
  }

  #scrollToFilters(): void {
    // On a phone the row of directions stays in sight above them.
    const offset =
      parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) + (innerWidth < 600 ? 76 : 0);
    scrollInTime(scrollY + this.#form.getBoundingClientRect().top - offset, SCROLL_MS);
  }

  async #go(view: View): Promise<void> {
    const before = readView(new URLSearchParams(location.search));
    if (viewKey(view) === viewKey(before)) return;

    const others = [...new URLSearchParams(location.search)].filter(
      ([key]) => key !== 'page' && !isFilterKey(key),
    );
    const address = new URL(this.dataset.path ?? '', location.href);
    address.search = new URLSearchParams([...writeView(view), ...others]).toString();

    // A search makes one history entry, not one for each letter.
    const isStillTyping =
      before.filter.search && view.filter.search && before.filter.search !== view.filter.search;
    history.replaceState({ scrollY }, '');
    history[isStillTyping ? 'replaceState' : 'pushState'](null, '', address);
    try {
      await this.#paint();
    } catch {
      // Without the index, the server can still answer for this address.
      if (navigator.onLine) location.reload();
      else addEventListener('online', () => location.reload());
    }
  }

  async #followAddress(): Promise<void> {
    const view = readView(new URLSearchParams(location.search));
    fillControls(this, view.filter);
    const isOtherPage = 'painted' in this.dataset && location.pathname !== this.dataset.path;
    if (isOtherPage) return location.reload();
    if (viewKey(view) === (this.dataset.shown ?? '')) return;

    await this.#paint();
    const saved = history.state as { scrollY?: number } | null;
    if (saved?.scrollY !== undefined) scrollTo({ top: saved.scrollY, behavior: 'instant' });
  }

  async #paint(): Promise<void> {
    this.ariaBusy = 'true';
    const paint = await whileLoading(this.#load()).finally(() => (this.ariaBusy = null));
    // A shorter list must not pull the page up under the visitor's finger.
    this.style.minHeight = `${Math.max(0, innerHeight - this.getBoundingClientRect().top)}px`;
    paint(this, readView(new URLSearchParams(location.search)));
    this.dataset.painted = '';
  }
}

customElements.define('course-catalogue', CourseCatalogue);
