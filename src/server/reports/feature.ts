import { setImmediate } from 'node:timers/promises';
import { reportCalls, type CountedSale, type Figures, type Paged } from '#src/contracts/back-office.ts';
import { dayBounds } from '#src/domain/days.ts';
import { bookMessages } from '#src/i18n/messages/office-books.ts';
import { pageTitles } from '#src/routing/block-pages.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Feature } from '../feature.ts';
import { answer, type Answer, type Asked } from '../http/answer.ts';
import { noteInAudit } from '../http/env.ts';
import { listReply } from '../http/request.ts';
import type { Services } from '../services.ts';
import { sendBooks } from './books.ts';
import { campaignFilter, Groups, sum } from './groups.ts';
import { countAhead, leadsIn } from './lead-counts.ts';
import { checkedDays, eachDay, lastDays } from './period.ts';
import { resultRoutes } from './results.ts';
import { spendRoutes } from './spend.ts';
import { ordersIn, paymentsIn } from './tallies.ts';

type Tally = Figures & { campaign: string };

/** Anyone can make up a form's name in a request. */
const MAX_FORMS = 100;
const COUNT_EVERY_MS = 10 * 60_000;

function ofCampaign<Row extends Tally>(rows: Row[], wanted: string | undefined): Row[] {
  const isWanted = campaignFilter(wanted);
  return rows.filter(({ campaign }) => isWanted(campaign));
}

/** By last campaign, as the overview has them. */
async function talliesIn(...day: Parameters<typeof ordersIn>): Promise<Tally[]> {
  const counts = await leadsIn(...day, 'last');
  return [
    ...counts.map(({ touch, leads }) => ({ campaign: touch.campaign, leads, orders: 0, revenue: 0 })),
    ...(await ordersIn(...day)),
    ...(await paymentsIn(...day)),
  ];
}

/** A country's leads, orders and revenue over its last days, and the sales behind them. */
function reportAdminRoutes({ db, now, content }: Services): Answer[] {
  /** A query for each day is exact in any zone on both databases, and lets other requests in between. */
  async function byDay<Row>(
    country: CountrySettings,
    count: number,
    find: (...day: Parameters<typeof ordersIn>) => Promise<Row[]>,
  ): Promise<{ day: string; rows: Row[] }[]> {
    const days = [];
    for (const day of eachDay(lastDays(count, now(), country.timeZone))) {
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
      const found = await byDay(country, query.days, talliesIn);
      const days = found.map(({ day, rows }) => ({ day, ...sum(ofCampaign(rows, query.campaign)) }));
      const groups = new Groups();
      for (const { rows } of found) for (const row of rows) groups.add(row.campaign, '', row);
      const campaigns = groups.largestFirst().map((group) => ({ campaign: group.name, ...sum([group]) }));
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
      const [{ from, to }, { language = country.locale }] = [checkedDays(query), query];
      noteInAudit(context, { subject: `${bookMessages(language)[query.sheet]} ${from} – ${to}` });
      return sendBooks(context, db, country, { ...query, from, to, language });
    }),
  ];
}

export const reports: Feature = {
  calls: [reportAdminRoutes, resultRoutes, spendRoutes],
  schedule: (services) => services.jobs.every('count-leads', COUNT_EVERY_MS, () => countAhead(services)),
};
