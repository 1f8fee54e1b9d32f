import type { UnsentLead } from '#src/browser/leads/unsent.ts';
import { readStored, store } from '#src/browser/storage.ts';

const CORRECTED_WITHIN_MS = 60 * 60_000;

/** Kept until the visitor sees a success, since they may correct a lead that was resent in the background. */
export function noteUnconfirmed(lead: UnsentLead | undefined): void {
  store('sessionStorage', 'unconfirmed-lead', lead);
}

/** Someone else on the same device, or a question about another course, is a lead of its own. */
function corrects({ fields, at }: UnsentLead, earlier: Partial<UnsentLead>): boolean {
  const isSame = (name: string): boolean => fields[name] === earlier.fields?.[name];
  return (
    at - (earlier.at ?? 0) < CORRECTED_WITHIN_MS &&
    ['form', 'course_id', 'sale'].every(isSame) &&
    ['name', 'email', 'phone'].some(isSame)
  );
}

/** Numbers a lead as the next revision of the one that it corrects, or else as a first. */
export function numbered(lead: UnsentLead): UnsentLead {
  const earlier = readStored<UnsentLead>('sessionStorage', 'unconfirmed-lead');
  const { firstKey = lead.key, revision = 0, key } = corrects(lead, earlier) ? earlier : {};
  return { ...lead, firstKey, revision: key === lead.key ? revision : revision + 1 };
}
