/** A lead is kept on the device from the tap until the server has it, whichever page sends it. */
import { readStored, store } from '../storage.ts';

export interface UnsentLead {
  action: string;
  fields: Record<string, string>;
  key: string;
  at: number;
  /** A lead and its corrections share the first one's key, and count up from 1. Older pages stored neither. */
  firstKey?: string;
  revision?: number;
}

export function unsentLeads(): UnsentLead[] {
  return Object.values(readStored<Record<string, UnsentLead>>('localStorage', 'unsent-leads')).flatMap(
    (lead) => (lead?.key ? lead : []),
  );
}

export function forgetLead({ key }: UnsentLead): void {
  const others = unsentLeads().filter((other) => other.key !== key);
  store('localStorage', 'unsent-leads', others.length ? others : undefined);
}

/** In place of the lead that it corrects, if that is still here. */
export function keepLead(lead: UnsentLead): void {
  const others = unsentLeads().filter(({ key, firstKey = key }) => firstKey !== lead.firstKey);
  store('localStorage', 'unsent-leads', [...others, lead]);
}
