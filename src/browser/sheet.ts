/** The popover opens and closes by itself. This closes it when it would be in the way. */
class NarrowSheet extends HTMLElement {
  connectedCallback(): void {
    const close = (): void => void this.togglePopover(false);

    matchMedia('(min-width: 1024px)').addEventListener('change', close);
    // Back restores a page as it was left.
    addEventListener('pagehide', close);
    // The sheet covers the page, so focus must not move behind it unseen.
    this.addEventListener('focusout', ({ relatedTarget }) => {
      if (relatedTarget instanceof Node && !this.contains(relatedTarget)) close();
    });
  }
}

customElements.define('narrow-sheet', NarrowSheet);
