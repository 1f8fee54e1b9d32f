import { required } from '../dom.ts';
import { whileLoading } from '../loading.ts';
import { onTick } from '../timed.ts';
import { fillListControls, LIST_KEYS, listQuery, readListView } from './list-view.ts';

/** Filters a list of events in place, and reorders it as they finish. The address is the state. */
class EventList extends HTMLElement {
  readonly #form = required(this, 'form');

  connectedCallback(): void {
    this.#form.addEventListener('input', () => this.#followForm());
    this.#form.addEventListener('submit', (event) => event.preventDefault());
    onTick((now) => {
      if (now < Number(this.dataset.until ?? Infinity)) return;
      delete this.dataset.until;
      this.#paint().catch(() => undefined);
    });

    // A choice made while this script was on its way counts; otherwise the address decides.
    const shown = readListView(new URLSearchParams(this.dataset.shown));
    const asked = readListView(new URLSearchParams(location.search));
    if (this.#formQuery() !== listQuery({ ...shown, page: 1 })) return this.#followForm();
    fillListControls(this, asked.filter);
    if (listQuery(asked) !== listQuery(shown)) void this.#paint();
  }

  #formQuery(): string {
    const chosen = [...new FormData(this.#form)].map(([name, value]) => [name, value as string]);
    return listQuery(readListView(new URLSearchParams(chosen)));
  }

  #followForm(): void {
    const others = [...new URLSearchParams(location.search)].filter(([key]) => !LIST_KEYS.includes(key));
    const address = new URL(this.dataset.path ?? '', location.href);
    address.search = new URLSearchParams([...new URLSearchParams(this.#formQuery()), ...others]).toString();
    history.replaceState(null, '', address);
    this.dataset.page = '1';
    // A shorter list must not pull the page up under the visitor's finger.
    this.style.minHeight = `${Math.max(0, innerHeight - this.getBoundingClientRect().top)}px`;
    // Without the index, the server can still answer for this address.
    this.#paint().catch(() =>
      navigator.onLine ? location.reload() : addEventListener('online', () => location.reload()),
    );
  }

  #paint(): Promise<void> {
    return whileLoading(import('./list-painter.ts').then(({ paintAddress }) => paintAddress(this)));
  }
}

customElements.define('event-list', EventList);
