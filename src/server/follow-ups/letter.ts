/** A follow-up's wording and facts become a letter: the same for a real mail, a preview and a trial. */
import { addDays } from 'date-fns/addDays';
import type { Snapshot } from '#src/content/snapshot.ts';
import type { Wording } from '#src/contracts/follow-ups.ts';
import { languageTag } from '#src/domain/countries.ts';
import { dayOf, momentOf, zoneOf } from '#src/domain/event-times.ts';
import { isMarketing, type FollowUpKind } from '#src/domain/follow-ups.ts';
import { formatMoney, minorUnits, type Currency } from '#src/domain/money.ts';
import type { SlipMethod } from '#src/domain/payments.ts';
import { fillIn, firstName } from '#src/domain/placeholders.ts';
import { followUpMailMessages } from '#src/i18n/messages/follow-up-mail.ts';
import { slipNames } from '#src/i18n/messages/slips.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { unsubscribeLink } from '../mail/choose.ts';
import type { Letter, Letterhead } from '../mail/compose.ts';
import type { Placeholder } from './wording.ts';

export interface Facts {
  email: string;
  name: string;
  /** Where the button leads. */
  url: string;
  courses?: string[];
  amount?: { amount: number; currency: Currency };
  deadline?: string;
  method?: SlipMethod;
  instalment?: [number: number, of: number];
  event?: string;
  recordingUrl?: string | undefined;
}

export interface Stationery {
  kind: FollowUpKind;
  country: CountrySettings;
  letterhead: Letterhead;
  wording: Wording;
}

/** Anyone can type any name beside any address, so only what looks like a first name gets into a mail. */
const NAME_SHAPE = /^[\p{L}\p{M}'’-]{1,30}$/u;

function valuesOf(
  { kind, country, letterhead }: Stationery,
  facts: Facts,
): Partial<Record<Placeholder, string>> {
  const { locale, timeZone } = country;
  const { amount, deadline, method, instalment } = facts;
  const name = firstName(facts.name);
  const clock = { language: languageTag(country), timeZone };
  // A slip stops working at its minute, and a country may span several zones.
  const inWords = (time: string): string =>
    kind === 'slip' ? `${momentOf(time, clock)} (${zoneOf(time, clock)})` : dayOf(time, clock);
  return {
    name: NAME_SHAPE.test(name) ? name : '',
    school: letterhead.from.name,
    course: new Intl.ListFormat(locale).format(facts.courses ?? []),
    amount: amount && formatMoney(amount.amount, amount.currency),
    deadline: deadline && inWords(deadline),
    method: method && slipNames(locale)[method],
    instalment: instalment && followUpMailMessages(locale).partOf(...instalment),
    event: facts.event,
  };
}

type Ending = Pick<Letter, 'details' | 'aside' | 'closing'> & { action: { label: string; url: string } };

/** What depends on the facts is not the school's to word, so no text can promise a recording that is not there. */
function endingOf({ kind, country }: Stationery, { url, recordingUrl }: Facts): Ending {
  const t = followUpMailMessages(country.locale);
  if (kind === 'abandoned') return { action: { label: t.resume, url }, closing: t.whyOrder };
  if (!isMarketing(kind))
    return { action: { label: kind === 'slip' ? t.openSlip : t.payInstalment, url }, closing: t.ifPaid };

  const [courses, closing] = [{ label: t.seeCourses, url }, t.whyEvent];
  if (!recordingUrl) return { action: courses, closing };
  const recording = { label: t.seeRecording, url: recordingUrl };
  return kind === 'came'
    ? { action: courses, aside: recording, closing }
    : { details: [t.hasRecording], action: recording, aside: courses, closing };
}

/** `token` opens the unsubscribe page, for marketing. */
export function letterOf(stationery: Stationery, facts: Facts, token: string): Letter & Ending {
  const { kind, country, wording } = stationery;
  const values = valuesOf(stationery, facts);
  return {
    kind: `followUp.${kind}`,
    to: facts.email,
    subject: fillIn(wording.subject, values) || stationery.letterhead.from.name,
    opening: fillIn(wording.text, values),
    ...endingOf(stationery, facts),
    unsubscribe: isMarketing(kind) ? unsubscribeLink(country, token) : undefined,
  };
}

/** The school's own first course and event, for a made-up person. Every link leads to the site. */
export function sampleFacts(
  { kind, country }: Stationery,
  { courses, events }: Snapshot,
  now: Date,
): Omit<Facts, 'email'> {
  const t = followUpMailMessages(country.locale);
  const { code, currency, origin } = country;
  return {
    name: 'Ana',
    url: origin,
    courses: [courses[0]?.name ?? t.sampleCourse],
    amount: { amount: minorUnits(490, currency), currency },
    deadline: addDays(now, kind === 'late' ? -3 : kind === 'due' ? 3 : 1).toISOString(),
    method: code === 'br' ? 'boleto' : code === 'mx' ? 'oxxo' : 'other',
    instalment: [2, 6],
    event: events[0]?.name ?? t.sampleEvent,
    recordingUrl: origin,
  };
}
