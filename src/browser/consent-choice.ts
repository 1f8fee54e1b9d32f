import { hasClickId } from './attribution.ts';
import { $consent, chooseConsent } from './consent.ts';

/** The two consent buttons: in the banner until they are answered, and always on the policy page. */
class ConsentChoice extends HTMLElement {
  connectedCallback(): void {
    const buttons = this.querySelectorAll('button');
    for (const button of buttons) {
      button.addEventListener('click', () =>
        chooseConsent(button.value === 'granted' ? 'granted' : 'denied'),
      );
    }
    // With nothing that needs consent, there is nothing to ask.
    const hasQuestion = 'needed' in this.dataset || hasClickId();

    $consent.subscribe((consent) => {
      if (this.matches('.consent-banner')) this.hidden = Boolean(consent) || !hasQuestion;
      for (const state of this.querySelectorAll<HTMLElement>('[data-state]')) {
        state.hidden = state.dataset.state !== (consent ?? '');
      }
    });
  }
}

customElements.define('consent-choice', ConsentChoice);
