import { onPlainClick } from './dom.ts';
import { scrollInTime } from './scroll.ts';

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

customElements.define('back-to-top', BackToTop);
