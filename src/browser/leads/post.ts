import { isHTTPError } from 'ky';
import type { LeadReply } from '#src/contracts/leads.ts';
import { http } from '../http.ts';
import { settings } from '../settings.ts';
import { store } from '../storage.ts';
import { keepUnsent, type UnsentLead } from './unsent.ts';

/** Undefined from an outside service, whose answer is not read. */
export type Receipt = LeadReply['data'] | undefined;

async function post({ action, fields, key }: UnsentLead): Promise<Receipt> {
  if (settings.feedbackUrl) {
    // As a field, since a header would need the outside service to answer a preflight.
    await http.post(action, { body: new URLSearchParams({ ...fields, idempotency_key: key }) });
    return undefined;
  }
  const options = { body: new URLSearchParams(fields), headers: { 'Idempotency-Key': key } };
  const { data } = await http.post(action, options).json<LeadReply>();
  if (data.score !== undefined) store('sessionStorage', 'captcha', { score: data.score });
  return data;
}

/** The lead stays on the device until the server has either stored it or found fault with it. */
export async function postLead(lead: UnsentLead): Promise<Receipt> {
  keepUnsent(lead);
  try {
    const receipt = await post(lead);
    keepUnsent(undefined);
    return receipt;
  } catch (error) {
    if (isHTTPError(error) && error.response.status < 500) keepUnsent(undefined);
    throw error;
  }
}
