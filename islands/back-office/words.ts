/** The back office's words, in the chosen language. Read them while drawing, never into a module's constant. */
import type { Messages } from '#src/i18n/define.ts';
import { countryNames } from '#src/i18n/messages/countries.ts';
import { failureMessages } from '#src/i18n/messages/failures.ts';
import { menuGroupNames, officeMessages, screenNames } from '#src/i18n/messages/office.ts';
import { actionNames, auditMessages } from '#src/i18n/messages/office-audit.ts';
import { officeBatchMessages } from '#src/i18n/messages/office-batches.ts';
import { officeBillingMessages } from '#src/i18n/messages/office-billing.ts';
import { bookMessages } from '#src/i18n/messages/office-books.ts';
import { checkoutLinkMessages } from '#src/i18n/messages/office-checkout-link.ts';
import { officeEventMessages } from '#src/i18n/messages/office-events.ts';
import {
  consentKinds,
  formNames,
  screeningMarks,
  trackingNames,
} from '#src/i18n/messages/office-lead-words.ts';
import { officeLeadMessages } from '#src/i18n/messages/office-leads.ts';
import { libraryMessages } from '#src/i18n/messages/office-library.ts';
import { deliveryFailures, endpointNames, officeMailMessages } from '#src/i18n/messages/office-mail.ts';
import { mailKindNames } from '#src/i18n/messages/office-mail-kinds.ts';
import { orderStepMessages } from '#src/i18n/messages/office-order-steps.ts';
import { flagAdvice, orderWords, paymentWords } from '#src/i18n/messages/office-order-words.ts';
import { overviewMessages } from '#src/i18n/messages/office-overview.ts';
import { officePeopleMessages, recordKinds } from '#src/i18n/messages/office-people.ts';
import { officePreviewMessages } from '#src/i18n/messages/office-preview.ts';
import { officePromoMessages } from '#src/i18n/messages/office-promo.ts';
import { officePublishingMessages } from '#src/i18n/messages/office-publishing.ts';
import { officeRequestMessages } from '#src/i18n/messages/office-refund-requests.ts';
import { richTextMessages } from '#src/i18n/messages/office-rich-text.ts';
import { ruleWords } from '#src/i18n/messages/office-rules.ts';
import { officeSheetMessages } from '#src/i18n/messages/office-sheets.ts';
import { officeStaffMessages, roleConsequences } from '#src/i18n/messages/office-staff.ts';
import { officeStudentMessages } from '#src/i18n/messages/office-students.ts';
import { $preferences } from './state.ts';

export function translated<Texts extends object>(messages: Messages<Texts>): Texts {
  const words = { ...messages($preferences.get().locale) };
  $preferences.listen(({ locale }) => Object.assign(words, messages(locale)));
  return words;
}

export const advice = translated(flagAdvice);
export const audit = translated(auditMessages);
export const auditActions = translated(actionNames);
export const batches = translated(officeBatchMessages);
export const billing = translated(officeBillingMessages);
export const books = translated(bookMessages);
export const checkoutLinks = translated(checkoutLinkMessages);
export const codeStates = translated(officePromoMessages);
export const common = translated(officeMessages);
export const consents = translated(consentKinds);
export const countries = translated(countryNames);
export const endpoints = translated(endpointNames);
export const events = translated(officeEventMessages);
export const failures = translated(failureMessages);
export const forms = translated(formNames);
export const leads = translated(officeLeadMessages);
export const library = translated(libraryMessages);
export const mailKinds = translated(mailKindNames);
export const menuGroups = translated(menuGroupNames);
export const orderTerms = translated(orderWords);
export const outbox = translated(officeMailMessages);
export const overview = translated(overviewMessages);
export const paymentTerms = translated(paymentWords);
export const people = translated(officePeopleMessages);
export const preview = translated(officePreviewMessages);
export const publishing = translated(officePublishingMessages);
export const recordNames = translated(recordKinds);
export const requests = translated(officeRequestMessages);
export const richText = translated(richTextMessages);
export const roleChanges = translated(roleConsequences);
export const rules = translated(ruleWords);
export const screenings = translated(screeningMarks);
export const screens = translated(screenNames);
export const sheets = translated(officeSheetMessages);
export const sources = translated(trackingNames);
export const staff = translated(officeStaffMessages);
export const steps = translated(orderStepMessages);
export const students = translated(officeStudentMessages);
export const undelivered = translated(deliveryFailures);
