import { setImmediate } from 'node:timers/promises';
import { Hono, type Context } from 'hono';
import * as v from 'valibot';
import { CAMPAIGNS_AT_FIRST, type Figures, type Report } from '#src/contracts/back-office.ts';
import { dayBounds, dayOf, shiftDay } from '#src/domain/days.ts';
import type { ServerEnv } from '../http/env.ts';
import { accepts, listReply, paging, readQuery, wholeNumber } from '../http/query.ts';
import { soughtCampaign } from '../leads/search.ts';
import type { Services } from '../services.ts';
import { leadsIn, ordersIn, paymentsIn, type Tally } from './tallies.ts';

const MAX_DAYS = 366;
/** Anyone can make up a form's name in a request. */
const MAX_FORMS = 100;

const period = {
  days: v.optional(v.pipe(wholeNumber, v.minValue(1), v.maxValue(MAX_DAYS)), '30'),
  campaign: soughtCampaign,
};

function sum(rows: Figures[]): Figures {
  const of = (figure: keyof Figures): number => rows.reduce((total, row) => total + row[figure], 0);
  return { leads: of('leads'), orders: of('orders'), revenue: of('revenue') };
}

function ofCampaign<Row extends Tally>(rows: Row[], campaign: string | undefined): Row[] {
  return rows.filter((row) => accepts(campaign, row.campaign));
}

/** A country's leads, orders and revenue over its last days, and the sales behind them. */
export function reportAdminRoutes({ db, now }: Services): Hono<ServerEnv> {
  /** A query for each day is exact in any zone on both databases, and lets other requests in between. */
  async function byDay<Row>(
    { var: { country } }: Context<ServerEnv>,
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

  async function list(context: Context<ServerEnv>, find: typeof paymentsIn): Promise<Response> {
    const query = readQuery(context, { ...period, ...paging });
    const sales = (await byDay(context, query.days, find)).flatMap(({ rows }) => rows);
    return context.json(listReply(ofCampaign(sales, query.campaign).reverse(), query));
  }

  return new Hono<ServerEnv>()
    .get('/report', async (context) => {
      const query = readQuery(context, {
        ...period,
        // Anyone can make up a campaign in a link, so there may be no end of them.
        campaigns: v.optional(wholeNumber, String(CAMPAIGNS_AT_FIRST)),
      });
      const found = await byDay<Tally>(context, query.days, async (...day) => [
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
      return context.json({ data: { total: sum(days), days, campaigns, otherCampaigns } satisfies Report });
    })

    .get('/report/forms', async (context) => {
      const forms = await db
        .selectFrom('leads')
        .select('form')
        .where('country', '=', context.var.country.code)
        .where('form', '!=', '')
        .groupBy('form')
        .orderBy(({ fn }) => fn.countAll(), 'desc')
        .limit(MAX_FORMS)
        .execute();
      return context.json({ data: forms.map(({ form }) => form) });
    })

    .get('/report/orders', (context) => list(context, ordersIn))
    .get('/report/revenue', (context) => list(context, paymentsIn));
}
