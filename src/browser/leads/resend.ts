import { postLead } from './post.ts';
import { forgetLead, type UnsentLead } from './unsent.ts';

const KEPT_FOR_MS = 3 * 24 * 60 * 60_000;

/** If it fails again it stays on the device, for the next page to try. */
export async function resendLead(lead: UnsentLead): Promise<void> {
  if (Date.now() - lead.at > KEPT_FOR_MS) forgetLead(lead);
  else await postLead(lead).catch(() => undefined);
}
