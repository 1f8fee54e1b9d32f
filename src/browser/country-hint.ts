import type { ReplyOf } from '#src/contracts/call.ts';
import type { getViewerCountry } from '#src/contracts/visits.ts';
import { required } from './dom.ts';
import { afterLoad } from './load-script.ts';
import { readStored, store } from './storage.ts';

type Viewer = ReplyOf<typeof getViewerCountry>['data'];

// Not ky: one GET needs none of its 10 KB.
async function viewerOf(lookup: string): Promise<Partial<Viewer>> {
  const known = readStored<Viewer>('sessionStorage', 'viewer');
  if ('country' in known) return known;
  const { data } = (await (await fetch(lookup)).json()) as ReplyOf<typeof getViewerCountry>;
  store('sessionStorage', 'viewer', data);
  return data;
}

/** Offers the same page on the visitor's own country's site. It never redirects: they may be travelling. */
class CountryHint extends HTMLElement {
  connectedCallback(): void {
    if ('isStaying' in readStored('localStorage', 'country-hint')) return;
    afterLoad(() => void this.#offer().catch(() => undefined));

    required(this, 'button').addEventListener('click', () => {
      store('localStorage', 'country-hint', { isStaying: true });
      this.hidden = true;
      document.querySelector<HTMLElement>('header a')?.focus({ preventScroll: true });
    });
  }

  async #offer(): Promise<void> {
    const { country } = await viewerOf(this.dataset.lookup ?? '');
    const link = this.querySelector<HTMLAnchorElement>(`[data-country=${country}]`);
    if (!link) return;
    // The other site has its own storage, and learns of a campaign only from the address.
    link.search = location.search;
    link.hidden = this.hidden = false;
  }
}

customElements.define('country-hint', CountryHint);
