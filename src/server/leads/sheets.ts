/** The two layouts of the leads' export. */
import type { AdminLead } from '#src/contracts/back-office.ts';
import { NOT_SET, TRACKING_FIELDS } from '#src/contracts/tracking.ts';
import type { Locale } from '#src/domain/countries.ts';
import { writtenPhone } from '#src/domain/written-phone.ts';
import { countryNames } from '#src/i18n/messages/countries.ts';
import { officeMessages } from '#src/i18n/messages/office.ts';
import {
  consentKinds,
  formNames,
  screeningMarks,
  trackingNames,
  wordFor,
} from '#src/i18n/messages/office-lead-words.ts';
import { officeLeadMessages } from '#src/i18n/messages/office-leads.ts';
import { officeMailMessages } from '#src/i18n/messages/office-mail.ts';
import { delimiterFor, sheetClock, type Sheet } from '../http/csv.ts';
import { inLines } from './answers.ts';

type Column = Sheet<AdminLead>['columns'][number];

const OWN_FIELDS = [
  ...(['id', 'createdAt', 'country', 'name', 'email', 'phone', 'company', 'comment', 'consent'] as const),
  ...(['form', 'sourceId', 'courseId', 'delivery'] as const),
];

/** Programs read these by name and by place. */
export const PROGRAM_SHEET: Sheet<AdminLead> = {
  columns: [
    ...OWN_FIELDS.map((name): Column => [name, (lead) => lead[name]]),
    ...['screening', ...TRACKING_FIELDS].map((name): Column => [name, (lead) => lead.tracking[name]]),
    ['answers', ({ answers }) => inLines(answers)],
  ],
  delimiter: 'comma',
  isForPeople: false,
};

const SHOWN_TRACKING = [
  ...(['promo_code', 'utm_campaign', 'utm_source', 'utm_medium', 'utm_content', 'utm_term'] as const),
  ...(['referral_campaign_id', 'PageUrl', 'referrer_url'] as const),
];

/** As (+55) 21 98765-0001. A cell that starts with the plus would be a formula. */
export function phoneCell(stored: string): string {
  return writtenPhone(stored)
    .replace(/[()]/g, '')
    .replace(/^(\+\d+) /, '($1) ');
}

/** `questions` has the wording of each that these leads answered. */
export function staffSheet(locale: Locale, timeZone: string, questions: string[]): Sheet<AdminLead> {
  const [common, t, tracked] = [officeMessages(locale), officeLeadMessages(locale), trackingNames(locale)];
  const clock = sheetClock(timeZone);
  return {
    columns: [
      [common.date, ({ createdAt }) => clock(createdAt)],
      [common.name, ({ name }) => name],
      [common.email, ({ email }) => email],
      [common.phone, ({ phone }) => phoneCell(phone)],
      [t.company, ({ company }) => company],
      [t.comment, ({ comment }) => comment],
      ...questions.map((question): Column => [
        question,
        ({ answers }) => answers.flatMap(({ label, value }) => (label === question ? value : [])).join('\n'),
      ]),
      [common.country, ({ country }) => countryNames(locale)[country]],
      [t.form, ({ form, pageTitle }) => wordFor(formNames(locale), form, pageTitle)],
      [t.course, ({ courseName, courseId }) => courseName ?? courseId],
      [tracked.sale, ({ saleName, tracking }) => saleName ?? tracking.sale],
      ...SHOWN_TRACKING.map((name): Column => [
        tracked[name],
        ({ tracking }) => (tracking[name] === NOT_SET ? '' : tracking[name]),
      ]),
      [t.consent, ({ consentRecord }) => consentKinds(locale)[consentRecord.kind]],
      [tracked.screening, ({ tracking: { screening = '' } }) => wordFor(screeningMarks(locale), screening)],
      [t.delivery, ({ delivery }) => officeMailMessages(locale)[delivery]],
    ],
    delimiter: delimiterFor(locale),
    isForPeople: true,
  };
}
