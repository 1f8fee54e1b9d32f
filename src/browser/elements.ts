/** The small custom elements that any page may have. */
import { closeSheet, onPlainClick, required, scrollInTime } from './dom.ts';

const SCROLL_MS = 100;

class BackToTop extends HTMLElement {
  connectedCallback(): void {
    addEventListener('scroll', () => (this.hidden = scrollY < 2 * innerHeight), { passive: true });
    onPlainClick(this, 'a', () => {
      // The link is about to disappear, and a keyboard should go on from the top.
      document.querySelector<HTMLElement>('header a')?.focus({ preventScroll: true });
      scrollInTime(0, SCROLL_MS);
    });
  }
}

/** The popover opens and closes by itself. This closes it when it would be in the way. */
class NarrowSheet extends HTMLElement {
  connectedCallback(): void {
    const close = (): void => closeSheet(this);

    matchMedia('(min-width: 1024px)').addEventListener('change', close);
    // Back restores a page as it was left.
    addEventListener('pagehide', close);
    // The sheet covers the page, so focus must not move behind it unseen.
    this.addEventListener('focusout', ({ relatedTarget }) => {
      if (relatedTarget instanceof Node && !this.contains(relatedTarget)) close();
    });
  }
}

/** Buttons for a row that already scrolls by touch, wheel and arrow keys. */
class CardSlider extends HTMLElement {
  connectedCallback(): void {
    const row = this.querySelector('ul');
    for (const button of this.querySelectorAll<HTMLElement>('[data-step]')) {
      button.addEventListener('click', () => {
        row?.scrollBy({
          left:
            Number(button.dataset.step) * (row.querySelector(':scope > :not([hidden])')?.clientWidth ?? 0),
        });
      });
    }
  }
}

/** Plays any `a[data-video]` of the page. Without this script the link opens the file itself. */
class VideoDialog extends HTMLElement {
  connectedCallback(): void {
    const dialog = required(this, 'dialog');
    const video = required(this, 'video');

    onPlainClick(document, 'a[data-video]', (link) => {
      video.src = link.href;
      video.autoplay = true;
      dialog.showModal();
    });
    dialog.addEventListener('close', () => {
      // Also ends the download, which pausing would not.
      video.removeAttribute('src');
      video.load();
    });
  }
}

/** Opens when a lead form in the same section has stored its lead, and closes by itself. */
class LeadSuccess extends HTMLElement {
  connectedCallback(): void {
    const dialog = this.querySelector('dialog');
    const seconds = Number(this.dataset.seconds);
    let closing: number | undefined;

    this.parentElement?.addEventListener('lead:sent', () => {
      dialog?.showModal();
      clearTimeout(closing);
      if (seconds) closing = window.setTimeout(() => dialog?.close(), seconds * 1000);
    });
    addEventListener('pagehide', () => dialog?.close());
  }
}

if (!('popover' in HTMLElement.prototype)) void import('./without-popover.ts');

customElements.define('back-to-top', BackToTop);
customElements.define('narrow-sheet', NarrowSheet);
customElements.define('card-slider', CardSlider);
customElements.define('video-dialog', VideoDialog);
customElements.define('lead-success', LeadSuccess);
