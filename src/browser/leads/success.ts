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
  }
}

customElements.define('lead-success', LeadSuccess);
