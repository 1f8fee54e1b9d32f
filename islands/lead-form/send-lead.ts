import { track } from '#src/browser/analytics/data-layer.ts';
import { postLead, type Receipt } from '#src/browser/leads/post.ts';
import { settings } from '#src/browser/settings.ts';
import { completeTracking } from '#src/contracts/tracking.ts';
import type { FormValues } from '../ui/use-form.ts';
import { captchaToken } from './captcha.ts';
import { awaitedClientId, lookUpAddress } from './client-facts.ts';

/** Adds what takes a moment to learn, all of it at once, and posts the lead. */
export async function sendLead(action: string, values: FormValues, key: string): Promise<Receipt> {
  const [captcha_token = '', ga_cid = '', ClientIP = ''] = navigator.onLine
    ? await Promise.all([captchaToken(), awaitedClientId(), lookUpAddress()])
    : [];
  const known = { ...values, captcha_token, ga_cid, ClientIP };
  // Our own server completes the fields itself; an outside one expects them whole.
  const fields = settings.feedbackUrl ? { ...known, ...completeTracking(known) } : known;

  const receipt = await postLead({ action, fields, key, at: Date.now() });
  track('generate_lead', { form: values.form, source_id: values.source_id, course_id: values.course_id });
  return receipt;
}
