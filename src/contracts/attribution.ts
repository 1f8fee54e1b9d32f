/** Which campaign brought a lead or a sale. docs/school/campaigns.md states the rule. */
import { cleanLine } from '#src/domain/typed-text.ts';
import { NOT_SET } from './tracking.ts';

export type Tracking = Partial<Record<string, string>>;

/** How someone reached the site. A direct visit has only its page. It holds nothing of the person. */
export interface Touch {
  source: string;
  medium: string;
  campaign: string;
  ad: string;
  page: string;
}

export const CREDIT_MODELS = ['last', 'first'] as const;
export type CreditModel = (typeof CREDIT_MODELS)[number];
export type Credit = Record<CreditModel, Touch>;

/** As an order stores it. */
export interface SaleCredit extends Credit {
  consultantId: string | null;
  /** It had no campaign until staff merged its buyer's record with another. */
  isFromMerge?: true;
}

/** A lead, a registration or an order. */
export interface TrackedForm {
  tracking: Tracking;
  createdAt: string;
}

type TimedTouch = Touch & { at: number };

/** `rememberVisit` has the same figure, since it can import nothing. */
export const WINDOW_DAYS = 90;
export const MAX_TAG_LENGTH = 120;
export const NO_TOUCH: Touch = { source: '', medium: '', campaign: '', ad: '', page: '' };

/** Facebook marks every link that leaves it, paid or not. */
const CLICK_SOURCES = [
  { id: 'gclid', source: 'google', medium: 'cpc' },
  { id: 'gbraid', source: 'google', medium: 'cpc' },
  { id: 'wbraid', source: 'google', medium: 'cpc' },
  { id: 'fbclid', source: 'facebook', medium: '' },
];

export function knownValue(value: string | null | undefined): string | undefined {
  return value && value !== NOT_SET ? value : undefined;
}

function tagOf(typed: string | null | undefined): string {
  const tag = knownValue(typed);
  return tag ? cleanLine(tag).slice(0, MAX_TAG_LENGTH) : '';
}

/** The same for "Black Friday" and " black  friday". */
export function tagKey(tag: string): string {
  return cleanLine(tag).toLowerCase();
}

function addressOf(typed: string | undefined): URL | null {
  return knownValue(typed) ? URL.parse(typed ?? '', 'https://site.invalid') : null;
}

function touchOf(
  tag: (name: string) => string | null | undefined,
  wasClicked: (id: string) => boolean,
  landing: URL | null,
): Touch {
  const source = tagOf(tag('utm_source'));
  const click = source ? undefined : CLICK_SOURCES.find(({ id }) => wasClicked(id));
  return {
    source: click?.source ?? source,
    medium: tagOf(tag('utm_medium')) || (click?.medium ?? ''),
    campaign: tagOf(tag('utm_campaign')),
    ad: tagOf(tag('utm_content')),
    // An offer's address ends in its key.
    page: tagOf(landing?.pathname.replace(/\/[\da-f-]{36}\b.*/i, '')),
  };
}

function isTagged({ source, medium, campaign, ad }: Touch): boolean {
  return Boolean(source || medium || campaign || ad);
}

/** The visit in which the form was sent. */
function visitOf(tracking: Tracking): Touch {
  const pages = [tracking.entrance_point, tracking.PageUrl].flatMap((page) => addressOf(page) ?? []);
  // A click id's cookie lasts a year, and comes with the forms of later, direct visits too.
  const isReturn = Number(tracking.visits_count) > 1;
  const wasClicked = (id: string): boolean =>
    pages.some(({ searchParams }) => searchParams.has(id)) ||
    (!isReturn && Boolean(knownValue(tracking[id])));
  const landing = pages.find(({ search }) => /utm_|clid=|braid=/.test(search)) ?? pages[0];
  return touchOf((name) => tracking[name], wasClicked, landing ?? addressOf(tracking.current_page));
}

/** A landing that the browser kept, written as its time and then its address: `1798761600000/cursos?utm_…`. */
function rememberedOf(kept: string | undefined, { tracking, createdAt }: TrackedForm): TimedTouch[] {
  const [, time, path] = /^(\d{1,14})(\/.*)/.exec(kept ?? '') ?? [];
  const landing = addressOf(path);
  if (!landing) return [];
  const { searchParams: query } = landing;
  // Its age by the browser's own clock, which may be set wrong.
  const sentAt = Date.parse(createdAt);
  const age = Math.max((Number(tracking.UserTimestamp) || sentAt) - Number(time), 0);
  return [{ ...touchOf(query.get.bind(query), query.has.bind(query), landing), at: sentAt - age }];
}

/** The oldest first. */
export function touchesOf(form: TrackedForm): TimedTouch[] {
  const { tracking, createdAt } = form;
  const visit = { ...visitOf(tracking), at: Date.parse(createdAt) };
  const remembered = [tracking.first_touch, tracking.last_touch].flatMap((kept) => rememberedOf(kept, form));
  // The browser's own note of this visit's ad has the right page and time, unless it could not be stored.
  const isNoted = remembered.length > 0 && ['', remembered.at(-1)?.campaign].includes(visit.campaign);
  return [...remembered, isNoted ? { ...NO_TOUCH, page: visit.page, at: visit.at } : visit];
}

export function windowBefore(instant: string): string {
  return new Date(Date.parse(instant) - WINDOW_DAYS * 86_400_000).toISOString();
}

/** The first and the last campaign from the instant `since` on. Direct visits count only where there is none. */
export function creditOf(forms: TrackedForm[], since: string): Credit {
  const touches = forms
    .filter(({ tracking }) => tracking.screening !== 'honeypot')
    .flatMap(touchesOf)
    .filter(({ at }) => at >= Date.parse(since))
    .sort((one, other) => one.at - other.at);
  const counted = touches.filter(touches.some(isTagged) ? isTagged : ({ page }) => page);
  const untimed = ({ source, medium, campaign, ad, page }: Touch = NO_TOUCH): Touch => {
    return { source, medium, campaign, ad, page };
  };
  return { first: untimed(counted[0]), last: untimed(counted.at(-1)) };
}

/** A lead counts under what its own browser knew. */
export function creditOfLead({ tracking, createdAt }: TrackedForm): Credit {
  return creditOf([{ tracking: { ...tracking, screening: '' }, createdAt }], windowBefore(createdAt));
}

export function hasCampaign({ last }: Credit): boolean {
  return isTagged(last);
}
