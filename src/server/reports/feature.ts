import { setImmediate } from 'node:timers/promises';
import {
  MAX_REPORT_DAYS,
  reportCalls,
  type CountedSale,
  type Figures,
  type Paged,
} from '#src/contracts/back-office.ts';
import { dayBounds, dayOf, shiftDay } from '#src/domain/days.ts';
import { bookMessages } from '#src/i18n/messages/office-books.ts';
import { pageTitles } from '#src/routing/block-pages.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Feature } from '../feature.ts';
import { answer, type Answer, type Asked } from '../http/answer.ts';
import { noteInAudit } from '../http/env.ts';
import { Refusal } from '../http/refusal.ts';
import { accepts, listReply } from '../http/request.ts';
import type { Services } from '../services.ts';
import { sendBooks } from './books.ts';
import { leadsIn, ordersIn, paymentsIn, type Tally } from './tallies.ts';

/** Anyone can make up a form's name in a request. */
const MAX_FORMS = 100;

function sum(rows: Figures[]): Figures {
  const of = (figure: keyof Figures): number => rows.reduce((total, row) => total + row[figure], 0);
  return { leads: of('leads'), orders: of('orders'), revenue: of('revenue') };
}

function ofCampaign<Row extends Tally>(rows: Row[], campaign: string | undefined): Row[] {
  return rows.filter((row) => accepts(campaign, row.campaign));
}

/** A country's leads, orders and revenue over its last days, and the sales behind them. */
function reportAdminRoutes({ db, now, content }: Services): Answer[] {
  /** A query for each day is exact in any zone on both databases, and lets other requests in between. */
  async function byDay<Row>(
    country: CountrySettings,
    count: number,
    find: (...day: Parameters<typeof leadsIn>) => Promise<Row[]>,
  ): Promise<{ day: string; rows: Row[] }[]> {
    const today = dayOf(now(), country.timeZone);
    const days = [];
    for (let back = count - 1; back >= 0; back--) {
      const day = shiftDay(today, -back);
      days.push({ day, rows: await find(db, country.code, dayBounds(day, country.timeZone)) });
      await setImmediate();
    }
    return days;
  }

  async function list(
    { country, query }: Asked<typeof reportCalls.orders>,
    find: typeof paymentsIn,
  ): Promise<Paged<CountedSale>> {
    const sales = (await byDay(country, query.days, find)).flatMap(({ rows }) => rows);
    return listReply(ofCampaign(sales, query.campaign).reverse(), query);
  }

  return [
    answer(reportCalls.summary, async ({ country, query }) => {
      const found = await byDay<Tally>(country, query.days, async (...day) => [
        ...(await leadsIn(...day)),
        ...(await ordersIn(...day)),
        ...(await paymentsIn(...day)),
      ]);

      const days = found.map(({ day, rows }) => ({ day, ...sum(ofCampaign(rows, query.campaign)) }));
      const tallies = found.flatMap(({ rows }) => rows);
      const campaigns = [...Map.groupBy(tallies, ({ campaign }) => campaign)]
        .map(([campaign, rows]) => ({ campaign, ...sum(rows) }))
        .sort((one, other) => other.revenue - one.revenue || other.leads - one.leads);
      const others = campaigns.splice(query.campaigns);
      const otherCampaigns = { count: others.length, ...sum(others) };
      return { data: { total: sum(days), days, campaigns, otherCampaigns } };
    }),

    answer(reportCalls.forms, async ({ country }) => {
      const forms = await db
        .selectFrom('leads')
        .select('form')
        .where('country', '=', country.code)
        .where('form', '!=', '')
        .groupBy('form')
        .orderBy(({ fn }) => fn.countAll(), 'desc')
        .limit(MAX_FORMS)
        .execute();
      const live = await content.of(country.code).catch(() => undefined);
      return { data: forms.map(({ form }) => form), pageTitles: pageTitles(live) };
    }),

    answer(reportCalls.orders, (asked) => list(asked, ordersIn)),
    answer(reportCalls.revenue, (asked) => list(asked, paymentsIn)),

    answer(reportCalls.books, ({ context, country, query }) => {
      const { from, to, language = country.locale } = query;
      const refusal = (why: 'needsDays' | 'endsBeforeStart' | 'tooLong'): Refusal =>
        new Refusal('invalid', { fields: { [from ? 'to' : 'from']: (locale) => bookMessages(locale)[why] } });
      if (!from || !to) throw refusal('needsDays');
      if (to < from) throw refusal('endsBeforeStart');
      if (to >= shiftDay(from, MAX_REPORT_DAYS)) throw refusal('tooLong');
      noteInAudit(context, { subject: `${bookMessages(language)[query.sheet]} ${from} – ${to}` });
      return sendBooks(context, db, country, { ...query, from, to, language });
    }),
  ];
}

export const reports: Feature = {
  calls: [reportAdminRoutes],
};
