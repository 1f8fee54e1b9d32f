import { expect, test } from 'vitest';
import { creditOf, creditOfLead, windowBefore } from '#src/contracts/attribution.ts';
import { completeTracking } from '#src/contracts/complete-tracking.ts';

const NOW = Date.parse('2030-06-01T12:00:00Z');
const DAY = 86_400_000;
const SITE = 'https://school.example';
const ago = (days) => NOW - days * DAY;
const form = (fields, days = 0) => ({
  tracking: completeTracking(fields),
  createdAt: new Date(ago(days)).toISOString(),
});
const inWords = ({ first, last }) => [first, last].map((touch) => Object.values(touch).join('|'));

test.each([
  ['no tags', { entrance_point: `${SITE}/cursos?q=ana` }, '||||/cursos'],
  ['nothing at all', {}, '||||'],
  [
    'tags on a later page of the visit',
    {
      utm_campaign: ' Black\u00a0 Friday\n',
      entrance_point: `${SITE}/`,
      PageUrl: `${SITE}/sale?utm_campaign=x`,
    },
    '||Black Friday||/sale',
  ],
  ['a bare gclid', { gclid: 'a' }, 'google|cpc|||'],
  ['a bare gbraid', { page_query: 'gbraid=a' }, 'google|cpc|||'],
  ['a bare wbraid', { visits_count: '3', entrance_point: `${SITE}/a?wbraid=1` }, 'google|cpc|||/a'],
  ['a bare fbclid', { fbclid: 'a' }, 'facebook||||'],
  ['a click beside its own source', { fbclid: 'a', utm_source: 'instagram' }, 'instagram||||'],
  ['the cookie of an old click', { gclid: 'a', visits_count: '2', entrance_point: `${SITE}/` }, '||||/'],
  ['a mangled memory', { first_touch: 'x', last_touch: '1//[', utm_content: 'ad' }, '|||ad|'],
  [
    'an offer’s own address',
    { last_touch: `${NOW}/offers/0b7e6a52-4f0e-4c57-9d59-0d1a3c1e9f11?utm_source=whatsapp` },
    'whatsapp||||/offers',
  ],
])('a lead with %s', (_, fields, touch) => {
  expect(inWords(creditOfLead(form(fields)))).toEqual([touch, touch]);
});

test('a browser’s memory counts by its own clock, and only within the window', () => {
  const wrongBy = 400 * DAY;
  const remembering = (firstDays) =>
    form({
      UserTimestamp: String(NOW - wrongBy),
      first_touch: `${ago(firstDays) - wrongBy}/a?utm_campaign=A`,
      last_touch: `${ago(2) - wrongBy}/b?fbclid=`,
      entrance_point: `${SITE}/`,
    });
  expect(inWords(creditOfLead(remembering(89)))).toEqual(['||A||/a', 'facebook||||/b']);
  expect(inWords(creditOfLead(remembering(91)))).toEqual(['facebook||||/b', 'facebook||||/b']);
});

test('touches are ordered by when they happened, and not by the form that told of them', () => {
  const forms = [
    form({ utm_campaign: 'old' }, 100),
    form({ utm_campaign: 'phone' }, 10),
    form({ last_touch: `${ago(30)}/?utm_campaign=laptop` }, 5),
    { ...form({}, 1), tracking: { utm_campaign: 'robot', screening: 'honeypot' } },
    form({ entrance_point: `${SITE}/direct` }),
  ];
  const since = windowBefore(new Date(NOW).toISOString());
  expect(inWords(creditOf(forms, since))).toEqual(['||laptop||/', '||phone||']);
});

test('a link cannot speak for the browser', () => {
  const page_query = 'cookie_consent=granted&consent_id=a&conversion_id=a&first_touch=1/&last_touch=1/';
  expect(completeTracking({ page_query })).toEqual(completeTracking({}));
});
