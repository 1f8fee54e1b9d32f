import type { KnownRegistration } from './registrations.ts';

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
  const [isOurs, told = 'checking'] =
    /^#(?:attendee=|(registered|held|waitlisted)$)/.exec(location.hash) ?? [];
  if (isOurs) return void Object.assign(page, { attendance: told, secret: 'kept' });
  try {
    const stored = JSON.parse(localStorage.getItem('vereda:registrations') ?? '') as Record<
      string,
      KnownRegistration
    >;
    const own = stored[page.slug ?? ''];
    if (!own) return;
    const status = own.status === 'registered' && own.mustConfirm ? 'held' : own.status;
    page.attendance = own.linked ? 'checking' : status;
    page.secret = (own.linked ?? own.secret) ? 'kept' : 'missing';
  } catch {
    // Blocked or corrupt storage leaves the form showing.
  }
}
