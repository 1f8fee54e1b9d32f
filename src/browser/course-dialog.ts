import { onPlainClick, required } from './dom.ts';

const FAILURE_SHOWN_MS = 6000;

/** A card's quick view: the details are lifted from the course's own page. */
class CourseDialog extends HTMLElement {
  readonly #dialog = required(this, 'dialog');
  #showing = '';

  connectedCallback(): void {
    onPlainClick(document, 'a.quick-view', (link) => void this.#show(link));
    addEventListener('pagehide', () => this.#dialog.close());
  }

  async #show({ href, parentElement: card }: HTMLAnchorElement): Promise<void> {
    const [loading, content] = [required(this, '[data-loading]'), required(this, '[data-content]')];
    this.#showing = href;
    required(this, '[data-name]').textContent = card?.querySelector('h3')?.textContent ?? '';
    required(this, '[data-open]').setAttribute('href', href);
    content.replaceChildren();
    loading.hidden = false;
    this.#dialog.showModal();

    try {
      const { http } = await import('./http.ts');
      const page = new DOMParser().parseFromString(await http.get(href).text(), 'text/html');
      // A slow answer must not fill the dialog that was opened after it.
      if (this.#showing !== href) return;
      content.replaceChildren(...page.querySelectorAll('[data-detail]'));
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
