import { trackLead } from '#src/browser/analytics/conversions.ts';
import { analyticsClientId } from '#src/browser/analytics/data-layer.ts';
import { consentStore } from '#src/browser/consent.ts';
import { http } from '#src/browser/http.ts';
import { postLead, type Receipt } from '#src/browser/leads/post.ts';
import { keepLead, type UnsentLead } from '#src/browser/leads/unsent.ts';
import { reportHandled } from '#src/browser/monitoring/report.ts';
import { settings } from '#src/browser/settings.ts';
import { readStored, store } from '#src/browser/storage.ts';
import { completeTracking } from '#src/contracts/complete-tracking.ts';
import type { FormValues } from '../ui/use-form.ts';
import { captchaToken } from './captcha.ts';

const MAX_WAIT_MS = 2000;
const POLL_MS = 100;

/** Analytics sets its id a moment after it loads. With analytics off, there is nothing to wait for. */
async function awaitedClientId(): Promise<string | undefined> {
  if (!import.meta.env.HAS_TAG_MANAGER) return analyticsClientId();
  const isRunning = consentStore().get() === 'granted';
  const deadline = performance.now() + MAX_WAIT_MS - POLL_MS;
  while (isRunning && !analyticsClientId() && performance.now() < deadline) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  return analyticsClientId();
}

/** The first address that a lookup gives, as bare text, an `ip=` line or JSON. */
async function lookUpAddress(): Promise<string | undefined> {
  if (!import.meta.env.HAS_IP_LOOKUPS) return undefined;
  for (const lookup of settings.ipLookups) {
    try {
      const answer = await http.get(lookup, { timeout: MAX_WAIT_MS, retry: 0 }).text();
      const address = /(?:^|\bip=|"ip":\s*")([\da-f]*[.:][\da-f.:]+)/i.exec(answer.trim())?.[1];
      if (address) return address;
    } catch (error) {
      reportHandled(error);
    }
  }
  return undefined;
}

const CORRECTED_WITHIN_MS = 60 * 60_000;

/** Kept until the visitor sees a success, since they may correct a lead that was resent in the background. */
function noteUnconfirmed(lead: UnsentLead | undefined): void {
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
function numbered(lead: UnsentLead): UnsentLead {
  const earlier = readStored<UnsentLead>('sessionStorage', 'unconfirmed-lead');
  const { firstKey = lead.key, revision = 0, key } = corrects(lead, earlier) ? earlier : {};
  return { ...lead, firstKey, revision: key === lead.key ? revision : revision + 1 };
}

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
  trackLead({ form: values.form, source_id: values.source_id, course_id: values.course_id });
  return receipt;
}
