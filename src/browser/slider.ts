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

customElements.define('card-slider', CardSlider);
