import { track } from '#src/browser/analytics/data-layer.ts';
import { postLead, type Receipt } from '#src/browser/leads/post.ts';
import { keepLead } from '#src/browser/leads/unsent.ts';
import { completeTracking } from '#src/contracts/complete-tracking.ts';
import type { FormValues } from '../ui/use-form.ts';
import { captchaToken } from './captcha.ts';
import { awaitedClientId, lookUpAddress } from './client-facts.ts';
import { noteUnconfirmed, numbered } from './corrections.ts';

/** Our own server completes the tracking fields itself; an outside one expects them whole. */
function completed(known: FormValues): FormValues {
  return import.meta.env.HAS_FEEDBACK_URL ? { ...known, ...completeTracking(known) } : known;
}

/** Adds what takes a moment to learn, all of it at once, and posts the lead. */
export async function sendLead(action: string, values: FormValues, key: string): Promise<Receipt> {
  const lead = numbered({ action, fields: completed(values), key, at: Date.now() });
  // Before the wait, in case the visitor leaves during it.
  keepLead(lead);
  noteUnconfirmed(lead);
  const [captcha_token = '', ga_cid = '', ClientIP = ''] = navigator.onLine
    ? await Promise.all([captchaToken(), awaitedClientId(), lookUpAddress()])
    : [];

  const receipt = await postLead({
    ...lead,
    fields: completed({ ...values, captcha_token, ga_cid, ClientIP }),
  });
  noteUnconfirmed(undefined);
  track('generate_lead', { form: values.form, source_id: values.source_id, course_id: values.course_id });
  return receipt;
}
