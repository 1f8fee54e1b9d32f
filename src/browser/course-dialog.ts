import { onPlainClick, required } from './dom.ts';

const FAILURE_SHOWN_MS = 6000;

/** A card's quick view: the details are lifted from the course's own page. */
class CourseDialog extends HTMLElement {
  readonly #dialog = required(this, 'dialog');
  #showing = '';

  connectedCallback(): void {
    onPlainClick(document, '.quick-view, [data-quick-view]', (link) => void this.#show(link));
    // A link to the page's own form is behind the dialog.
    this.addEventListener(
      'click',
      ({ target }) => (target as Element).closest('[href="#lead"]') && this.#dialog.close(),
    );
    addEventListener('pagehide', () => this.#dialog.close());
  }

  async #show(link: HTMLAnchorElement): Promise<void> {
    const [{ href }, card] = [link, link.closest('.card')];
    // A sale's card has its own price and button, which stand in for the course page's.
    const offer = card?.querySelector('[data-offer]');
    const [loading, content] = [required(this, '[data-loading]'), required(this, '[data-content]')];
    this.#showing = href;
    required(this, '[data-name]').textContent = card?.querySelector('h3')?.textContent ?? '';
    required(this, '[data-open]').setAttribute('href', href);
    required(this, '[data-open]').hidden = Boolean(offer);
    required(this, '[data-card-offer]').replaceChildren(offer?.cloneNode(true) ?? '');
    content.replaceChildren();
    loading.hidden = false;
    this.#dialog.showModal();

    try {
      const [{ http }] = await Promise.all([import('./http.ts'), import('./whole-sheet.ts')]);
      const page = new DOMParser().parseFromString(await http.get(href).text(), 'text/html');
      // A slow answer must not fill the dialog that was opened after it.
      if (this.#showing !== href) return;
      content.replaceChildren(...page.querySelectorAll(offer ? '[data-detail=""]' : '[data-detail]'));
      loading.hidden = true;
    } catch {
      if (this.#showing === href) this.#fail();
    }
  }

  #fail(): void {
    const notice = required(this, '[role=alert]');
    this.#dialog.close();
    notice.hidden = false;
    setTimeout(() => (notice.hidden = true), FAILURE_SHOWN_MS);
  }
}

customElements.define('course-dialog', CourseDialog);
