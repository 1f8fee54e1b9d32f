/** What sets a lead form apart, by the name that `<LeadSection form>` gives. A plain one needs no entry. */
import { call, data, FORM } from './call.ts';
import type { LeadReceipt } from './leads.ts';

export const sendLead = call('/api', 'POST /leads', 'anyone', { body: FORM, reply: data<LeadReceipt>(201) });

export const WAITING_LIST_FORM = 'waiting-list';
/** A form block on a course's page. */
export const COURSE_BLOCK_FORM = 'course-block';

interface LeadForm {
  /** Where the CRM gets it, if the country has that endpoint. Otherwise it goes to `lead`. */
  endpoint?: 'courseQueue' | 'sale' | 'webinar' | 'feedback';
}

export const LEAD_FORMS = new Map<string, LeadForm>([
  ['course', { endpoint: 'courseQueue' }],
  [COURSE_BLOCK_FORM, { endpoint: 'courseQueue' }],
  [WAITING_LIST_FORM, { endpoint: 'courseQueue' }],
  ['sale', { endpoint: 'sale' }],
  ['basket', { endpoint: 'sale' }],
  ['company-catalogue', { endpoint: 'sale' }],
  ['webinar', { endpoint: 'webinar' }],
  ['support', { endpoint: 'feedback' }],
  ['feedback', { endpoint: 'feedback' }],
]);
