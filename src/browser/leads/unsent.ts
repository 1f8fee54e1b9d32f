/** A lead is kept on the device from the tap until the server has it, whichever page sends it. */
import { readStored, store } from '../storage.ts';

export interface UnsentLead {
  action: string;
  fields: Record<string, string>;
  key: string;
  at: number;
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

export function keepLead(lead: UnsentLead): void {
  store('localStorage', 'unsent-leads', [...unsentLeads().filter(({ key }) => key !== lead.key), lead]);
}
