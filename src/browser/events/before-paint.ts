/** What would make an event's page jump if it came after the first paint. It runs inline, and can use no outer name. */
export function prepareEventPage(): void {
  customElements.define(
    'local-time',
    class extends HTMLElement {
      connectedCallback(): void {
        const { instant = '', offset, label } = this.dataset;
        const date = new Date(instant);
        if (-date.getTimezoneOffset() === Number(offset)) return;
        const [day, month, hour, minute] = [
          date.getDate(),
          date.getMonth() + 1,
          date.getHours(),
          date.getMinutes(),
        ].map((part) => String(part).padStart(2, '0'));
        this.textContent = `${label} ${day}.${month}, ${hour}:${minute}`;
      }
    },
  );

  const page = document.currentScript?.parentElement?.dataset ?? {};
  // The styles' `:target` would only apply once the page's scripts had arrived.
  if (/^#(registered|waitlisted)$/.test(location.hash))
    return void (page.attendance = location.hash.slice(1));
  try {
    const stored = JSON.parse(localStorage.getItem('vereda:registrations') ?? '') as Record<
      string,
      { status: string; secret?: string }
    >;
    const own = stored[page.slug ?? ''];
    if (own) Object.assign(page, { attendance: own.status, secret: own.secret ? 'kept' : 'missing' });
  } catch {
    // Blocked or corrupt storage leaves the form showing.
  }
}
