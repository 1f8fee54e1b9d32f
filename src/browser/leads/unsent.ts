/** A lead that met no network is kept on the device, and sent from whichever page is open next. */
import { readStored, store } from '../storage.ts';

export interface UnsentLead {
  action: string;
  fields: Record<string, string>;
  key: string;
  at: number;
}

export function keepUnsent(lead: UnsentLead | undefined): void {
  store('localStorage', 'unsent-lead', lead);
}

export function unsentLead(): UnsentLead | undefined {
  const { action, fields, key, at } = readStored<UnsentLead>('localStorage', 'unsent-lead');
  return action && fields && key && at ? { action, fields, key, at } : undefined;
}
