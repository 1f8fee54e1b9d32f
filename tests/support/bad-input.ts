/** Bad requests, generated from the declared calls and the forms' schemas. */
import { globSync } from 'node:fs';
import * as v from 'valibot';
import { loanSchema } from '#src/contracts/loans.ts';
import { leadSchema } from '#src/contracts/leads.ts';
import { HOME_PHONE_COUNTRIES } from '#src/domain/phone.ts';
import { packagePath } from '#src/settings/paths.ts';
import { COURSE } from './busy-school.ts';
import { uniqueEmail } from './leads.ts';

const modules = await Promise.all(globSync(packagePath('src/contracts/*.ts')).map((file) => import(file)));
const exported = modules.flatMap(Object.values);
const calls = [...exported, ...exported.flatMap((group) => Object.values(group))].filter(
  (each) => each?.method && each.reply,
);
const phoneCountry = HOME_PHONE_COUNTRIES.br;

/** Each call's rules, by field. */
const contracts = [
  ...calls.flatMap(({ query, body }) => [query?.encoding ? undefined : query, body?.entries]),
  ...exported.map((each) => each.entries),
  leadSchema({ consentRequired: true, commentRequired: true, phoneCountry }).entries,
  loanSchema('br', phoneCountry, Date.now).getter({}).entries,
].filter((entries) => typeof entries === 'object');

/** Those that a handler checks by itself, and the filters of /api/cms. */
const OTHER_FIELDS =
  `after courseId data.id directions expectedTotal id order outcome part payment per_page published route sale slug sort webinarSlug`.split(
    ' ',
  );

export const FIELDS = [...new Set([...contracts.flatMap(Object.keys), ...OTHER_FIELDS])];

const PLAUSIBLE = [
  ...['on', 'Ana Lima', '21987650001', '123.456.789-09', '01/02/1990', '01310-100', 'br'],
  ...[1, true, [COURSE], ['br']],
];

/** Values that some contract accepts for a field, and then leaving it out. */
export function soundValuesOf(field) {
  const schemas = contracts.flatMap((entries) => entries[field] ?? []);
  const candidates = [
    ...schemas.flatMap(({ type, options }) => (type === 'picklist' ? options : [])),
    ...PLAUSIBLE,
    // A new one each time, or the limits on one address would answer in the handler's place.
    uniqueEmail(),
  ];
  const isSound = (value) => !schemas.length || schemas.some((schema) => v.safeParse(schema, value).success);
  return [undefined, ...candidates.filter(isSound)];
}

export const BAD_TEXT = [
  'a\0b',
  '99999999999999999999',
  '2147483648',
  '-1',
  '__proto__',
  `'"%_\\;--`,
  '9999-99-99',
  '../../vereda.sqlite',
  '',
];

export const BAD_VALUES = [
  ...BAD_TEXT,
  ...['\ud800', 'a\0b@example.com', null, true, -1, 0.5, 2 ** 31, 2 ** 53 - 1, 1e308],
  ...[[], [2 ** 31], [null, 'a\0b'], { toString: 0, length: 1e9 }],
];

const nested = (open, close, depth) => `${open.repeat(depth)}0${close.repeat(depth)}`;

/** As JSON text, each nearly as large as a body may be. */
export const HUGE_VALUES = [
  nested('[', ']', 30_000),
  nested('{"a":', '}', 10_000),
  JSON.stringify(`${'a.'.repeat(30_000)}@`),
  JSON.stringify(Array(30_000).fill(1)),
];

export const JSON_TYPE = 'application/json';
export const FORM_TYPE = 'application/x-www-form-urlencoded';

export const MALFORMED_BODIES = [
  ...['', '{"name":', 'null', '[]', '{"__proto__":{"a":1},"constructor":1}', HUGE_VALUES[0]].map((body) => [
    JSON_TYPE,
    body,
  ]),
  ...['%zz=%&&=%ff', '__proto__=1&constructor=1', 'a=1&'.repeat(16_000)].map((body) => [FORM_TYPE, body]),
  [`${JSON_TYPE}; charset=utf-16`, Buffer.from([0xff, 0xfe, 0, 0xd8])],
  ['multipart/form-data; boundary=', '--'],
];

export const BAD_HEADERS = ['%zz;=,"\\ÿ', '9'.repeat(700)].map((value) =>
  Object.fromEntries(
    [
      ...[
        'accept',
        'accept-encoding',
        'cookie',
        'idempotency-key',
        'if-none-match',
        'last-event-id',
        'origin',
      ],
      ...['range', 'referer', 'user-agent', 'x-attendee', 'x-forwarded-for', 'x-signature'],
    ].map((name) => [name, value]),
  ),
);
