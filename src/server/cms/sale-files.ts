/** The files that describe sales and their banners, as docs/sales.md explains them. */
import { z } from 'zod';
import { dateField, type Calendar } from '#src/content-files/date-field.ts';
import {
  colour,
  flag,
  integer,
  keyList,
  link,
  money,
  oneOf,
  percent,
  text,
} from '#src/content-files/fields.ts';
import { COURSE_TYPES } from '#src/domain/catalogue-filter.ts';
import type { Currency } from '#src/domain/money.ts';
import { DISPLAY_MODES, PAIRINGS } from '#src/domain/sales.ts';
import { saleSlug } from '#src/snapshot/sales/replies.ts';
import { availabilityFields } from './campaign-source.ts';
import { byKey } from './catalogue-files.ts';
import type { FileFields } from './reader.ts';

const key = text.toLowerCase();

const period = (calendar: Calendar) => ({
  startDate: dateField(calendar).optional(),
  endDate: dateField(calendar, 'endOfDay').optional(),
});

const endsAfterStart = z.refine<{ startDate?: string; endDate?: string }>(
  ({ startDate, endDate }) => !startDate || !endDate || startDate < endDate,
  { path: ['endDate'], error: 'must come after startDate' },
);

const offer = ({ file }: FileFields, currency: Currency) =>
  z
    .strictObject({
      discount: percent.optional(),
      price: money(currency).optional(),
      includes: keyList,
      soldOut: flag.default(false),
      image: file.optional(),
    })
    .refine(({ discount, price }) => discount === undefined || price === undefined, {
      path: ['price'],
      error: 'cannot stand beside discount: keep one of them',
    });

const prize = (currency: Currency) =>
  z
    .strictObject({
      label: text,
      weight: integer(1, 1_000_000).default(1),
      percent: percent.optional(),
      amount: money(currency).optional(),
      course: key.optional(),
      stock: integer(0, 1_000_000).optional(),
    })
    .refine(
      ({ percent, amount, course }) => [percent, amount, course].filter(Boolean).length === 1,
      'needs exactly one of percent, amount and course',
    );

export const saleFile = (fields: FileFields, currency: Currency, calendar: Calendar) =>
  z
    .strictObject({
      id: integer(1),
      ...availabilityFields,
      ...period(calendar),
      main: flag.default(false),
      design: oneOf(['old', 'new']).default('old'),
      image: fields.file.optional(),
      backgroundColor: colour.optional(),
      courses: keyList,
      directions: keyList,
      except: keyList,
      discount: percent.optional(),
      offers: byKey(offer(fields, currency)).default({}),
      mode: oneOf(PAIRINGS).optional(),
      displayMode: oneOf(DISPLAY_MODES).optional(),
      promoCode: text.optional(),
      promoPercent: percent.optional(),
      basketType: integer(1).default(1),
      defaultSaleType: oneOf(COURSE_TYPES).optional(),
      referralCampaignId: text.optional(),
      fortuneWheel: z.array(prize(currency)).min(2, 'needs at least two prizes').optional(),
    })
    .check(endsAfterStart)
    .refine(({ displayMode, promoCode }) => (displayMode === 'partner') === (promoCode !== undefined), {
      path: ['promoCode'],
      error: 'goes with displayMode: partner; give both or neither',
    });

export const saleTextFile = z.strictObject({
  name: text,
  slug: saleSlug,
  title: text.optional(),
  summary: text,
  body: text.default(''),
});

export const bannersFile = (calendar: Calendar) =>
  byKey(
    z
      .strictObject({
        ...availabilityFields,
        ...period(calendar),
        eternal: flag.default(false),
        name: text,
        sale: key.optional(),
        link: link.optional(),
        linkLabel: text.optional(),
        backgroundColor: colour.optional(),
      })
      .check(endsAfterStart)
      .superRefine(({ sale, link, eternal, endDate }, context) => {
        const refuse = (field: string, message: string): void => {
          context.addIssue({ code: 'custom', path: [field], message });
        };
        if (!sale && !link) refuse('link', 'is required, unless the banner names a sale');
        if (eternal && endDate) refuse('endDate', 'cannot stand beside eternal: true');
        if (!eternal && !endDate && !sale) refuse('endDate', 'is required, or eternal: true');
      }),
  );

export type SaleFiles = z.infer<ReturnType<typeof saleFile>> & z.infer<typeof saleTextFile>;
