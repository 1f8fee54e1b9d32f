import type { LeadFormProps } from '#islands/lead-form/LeadForm.tsx';
import { addressOf } from '#src/contracts/call.ts';
import { sendLead } from '#src/contracts/leads.ts';
import { apiAddress } from '#src/routing/urls.ts';
import type { Site } from './site.ts';

/** The part of a lead form's properties that is the same across a country's site. */
export function countryFormProps({ settings }: Site): Omit<LeadFormProps, 'hidden'> {
  return { action: settings.feedbackUrl ?? apiAddress(settings, addressOf(sendLead, {})) };
}
