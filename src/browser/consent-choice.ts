import { chooseConsent, consentStore } from './consent.ts';

/** The two consent buttons: in the banner until they are answered, and always on the policy page. */
class ConsentChoice extends HTMLElement {
  connectedCallback(): void {
    const buttons = this.querySelectorAll('button');
    for (const button of buttons) {
      button.addEventListener('click', () =>
        chooseConsent(button.value === 'granted' ? 'granted' : 'denied'),
      );
    }
    const isBanner = this.matches('.consent-banner');
    // If nothing needs consent, the banner stays hidden and the cookie is not read.
    if (isBanner && !('needed' in this.dataset)) return;

    consentStore().subscribe((consent) => {
      if (isBanner) this.hidden = Boolean(consent);
      for (const state of this.querySelectorAll<HTMLElement>('[data-state]')) {
        state.hidden = state.dataset.state !== (consent ?? '');
      }
    });
  }
}

customElements.define('consent-choice', ConsentChoice);
