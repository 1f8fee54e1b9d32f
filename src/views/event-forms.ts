import type { FeedbackFormProps } from '#islands/events/FeedbackForm.tsx';
import type { RegistrationFormProps } from '#islands/events/RegistrationForm.tsx';
import { addressOf } from '#src/contracts/call.ts';
import { registerForEvent, sendFeedback } from '#src/contracts/event-calls.ts';
import { eventMessages } from '#src/i18n/messages/event.ts';
import { apiAddress } from '#src/routing/urls.ts';
import type { Site } from './site.ts';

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
