/** The properties of the islands that hold a form. */
import type { FeedbackFormProps } from '#islands/events/FeedbackForm.tsx';
import type { RegistrationFormProps } from '#islands/events/RegistrationForm.tsx';
import type { LeadFormProps } from '#islands/lead-form/LeadForm.tsx';
import type { OrderSite } from '#islands/payment/screens.ts';
import { addressOf } from '#src/contracts/call.ts';
import { registerForEvent, sendFeedback } from '#src/contracts/event-calls.ts';
import { sendLead } from '#src/contracts/lead-forms.ts';
import { eventMessages } from '#src/i18n/messages/event.ts';
import { apiAddress } from '#src/routing/urls.ts';
import { contactLinks, studentHome } from './navigation.ts';
import type { Site } from './site.ts';

/** The part of a lead form's properties that is the same across a country's site. */
export function countryFormProps({ settings }: Site): Omit<LeadFormProps, 'hidden'> {
  return { action: settings.feedbackUrl ?? apiAddress(settings, addressOf(sendLead, {})) };
}

export function registrationFormProps(site: Site, slug: string, asksPhone: boolean): RegistrationFormProps {
  return {
    action: apiAddress(site.settings, addressOf(registerForEvent, { params: { slug } })),
    slug,
    asksPhone,
    submitLabel: eventMessages(site.locale).register,
  };
}

export function feedbackFormProps({ settings, locale }: Site, slug: string): FeedbackFormProps {
  const { opinionLabel, sendOpinion } = eventMessages(locale);
  return {
    action: apiAddress(settings, addressOf(sendFeedback, { params: { slug } })),
    commentLabel: opinionLabel,
    submitLabel: sendOpinion,
  };
}

export function orderSiteOf(site: Site): OrderSite {
  const { url } = site;
  return {
    contacts: Object.values(contactLinks(site)),
    paths: {
      courses: url('courses'),
      study: studentHome(site),
      offer: url('offer'),
      loan: url('loan-request'),
      loanResult: url('loan-result'),
    },
  };
}
