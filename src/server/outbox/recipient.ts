import type { OutboxRow } from './tables.ts';

/** The address of the person whom a mail goes to, or whom a message for the CRM is about. */
export function recipientOf({ payload }: Pick<OutboxRow, 'payload'>): string {
  const { to, email, cio_client_id } = JSON.parse(payload) as Partial<Record<string, string>>;
  return email ?? cio_client_id ?? to ?? '';
}
