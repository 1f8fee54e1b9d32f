import { isHTTPError } from 'ky';
import type { ReplyOf } from '#src/contracts/call.ts';
import type { sendLead } from '#src/contracts/lead-forms.ts';
import type { LeadReceipt } from '#src/contracts/leads.ts';
import { http } from '../http.ts';
import { store } from '../storage.ts';
import { forgetLead, type UnsentLead } from './unsent.ts';

/** Undefined from an outside service, whose answer is not read. */
export type Receipt = LeadReceipt | undefined;

async function post({ action, fields, key, firstKey = key, revision }: UnsentLead): Promise<Receipt> {
  if (import.meta.env.HAS_FEEDBACK_URL) {
    // As a field, since a header would need the outside service to answer a preflight.
    await http.post(action, { body: new URLSearchParams({ ...fields, idempotency_key: key }) });
    return undefined;
  }
  const body = new URLSearchParams({ ...fields, revision: String(revision ?? '') });
  const options = { body, headers: { 'Idempotency-Key': firstKey } };
  const { data } = await http.post<ReplyOf<typeof sendLead>>(action, options).json();
  if (import.meta.env.HAS_RECAPTCHA && data.score !== undefined)
    store('sessionStorage', 'captcha', { score: data.score });
  return data;
}

/** The server has found fault with the lead itself, so sending it again cannot help. */
function isRefused(error: unknown): boolean {
  return isHTTPError(error) && [400, 409, 413, 415, 422].includes(error.response.status);
}

const posts = new Map<string, Promise<Receipt>>();

/** When the connection returns, a form and the page both send its lead; they share one request. */
export async function postLead(lead: UnsentLead): Promise<Receipt> {
  const posting = posts.get(lead.key) ?? post(lead);
  posts.set(lead.key, posting);
  try {
    const receipt = await posting;
    forgetLead(lead);
    return receipt;
  } catch (error) {
    posts.delete(lead.key);
    if (isRefused(error)) forgetLead(lead);
    throw error;
  }
}

const KEPT_FOR_MS = 3 * 24 * 60 * 60_000;

/** If it fails again it stays on the device, for the next page to try. */
export async function resendLead(lead: UnsentLead): Promise<void> {
  if (Date.now() - lead.at > KEPT_FOR_MS) forgetLead(lead);
  else await postLead(lead).catch(() => undefined);
}
