/** A lead that met no network is kept on the device, and sent from whichever page is open next. */
import { readStored, store } from './storage.ts';

export interface UnsentLead {
  action: string;
  fields: Record<string, string>;
  key: string;
  at: number;
}

const KEPT_FOR_MS = 3 * 24 * 60 * 60_000;

export function keepUnsent(lead: UnsentLead | undefined): void {
  store('localStorage', 'unsent-lead', lead);
}

export function resendUnsent(): void {
  const { action, fields, key, at = 0 } = readStored<UnsentLead>('localStorage', 'unsent-lead');
  if (!action || !fields || !key) return;
  if (Date.now() - at > KEPT_FOR_MS) return keepUnsent(undefined);
  import('./post-lead.ts')
    .then(({ postLead }) => postLead({ action, fields, key, at }))
    .catch(() => undefined);
}
