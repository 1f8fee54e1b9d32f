import { setImmediate } from 'node:timers/promises';
import { Hono } from 'hono';
import * as v from 'valibot';
import type { Figures, Report } from '#src/contracts/back-office.ts';
import { line } from '#src/contracts/fields.ts';
import { dayBounds, dayOf, shiftDay } from '#src/domain/days.ts';
import type { ServerEnv } from '../http/env.ts';
import { readQuery, wholeNumber } from '../http/query.ts';
import type { Services } from '../services.ts';
import { tallies, type Tally } from './tallies.ts';

const MAX_DAYS = 366;
/** Anyone can make up a campaign in a link, so there may be no end of them. */
const MAX_CAMPAIGNS = 50;

const reportQuery = {
  days: v.optional(v.pipe(wholeNumber, v.minValue(1), v.maxValue(MAX_DAYS)), '30'),
  campaign: line(120),
};

function sum(rows: Figures[]): Figures {
  const of = (figure: keyof Figures): number => rows.reduce((total, row) => total + row[figure], 0);
  return { leads: of('leads'), orders: of('orders'), revenue: of('revenue') };
}

/** A country's leads, orders and revenue over its last days. `campaign` narrows all but the list of campaigns. */
export function reportAdminRoutes({ db, now }: Services): Hono<ServerEnv> {
  return new Hono<ServerEnv>().get('/report', async (context) => {
    const { code, timeZone } = context.var.country;
    const query = readQuery(context, reportQuery);
    const today = dayOf(now(), timeZone);

    const all: Tally[] = [];
    const days: Report['days'] = [];
    // A query for each day is exact in any zone on both databases, and lets other requests in between.
    for (let back = query.days - 1; back >= 0; back--) {
      const day = shiftDay(today, -back);
      const found = await tallies(db, code, dayBounds(day, timeZone));
      for (const tally of found) all.push(tally);
      days.push({
        day,
        ...sum(found.filter(({ campaign }) => !query.campaign || campaign === query.campaign)),
      });
      await setImmediate();
    }

    const campaigns = [...Map.groupBy(all, ({ campaign }) => campaign)]
      .map(([campaign, rows]) => ({ campaign, ...sum(rows) }))
      .sort((one, other) => other.revenue - one.revenue || other.leads - one.leads)
      .slice(0, MAX_CAMPAIGNS);
    return context.json({ data: { total: sum(days), days, campaigns } satisfies Report });
  });
}
