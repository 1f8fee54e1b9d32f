/** Leads, paid orders and revenue, broken down in any of six ways. Each way adds up to the same revenue. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Touch } from '#src/contracts/attribution.ts';
import type { Figures } from '#src/contracts/back-office.ts';
import {
  campaignCalls,
  type Breakdown,
  type ResultRow,
  type Results,
  type ResultsQuestion,
} from '#src/contracts/campaigns.ts';
import type { Locale } from '#src/domain/countries.ts';
import { dayBounds } from '#src/domain/days.ts';
import { decimalAmount, shareOut } from '#src/domain/money.ts';
import { campaignMessages, unnamedRows } from '#src/i18n/messages/office-campaigns.ts';
import { overviewMessages } from '#src/i18n/messages/office-overview.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { storedCredit } from '../billing/orders/credit.ts';
import { linesOf } from '../billing/orders/read.ts';
import type { OrderRow } from '../billing/tables.ts';
import { answer, type Answer, type Asked } from '../http/answer.ts';
import { delimiterFor, sendCsv, type Sheet } from '../http/csv.ts';
import { noteInAudit } from '../http/env.ts';
import { listReply, replyLocale } from '../http/request.ts';
import type { Services } from '../services.ts';
import { campaignFilter, Groups, type Group } from './groups.ts';
import { leadsIn } from './lead-counts.ts';
import { checkedDays, eachDay } from './period.ts';
import { spendIn } from './spend.ts';
import { newPeople, paidOrders, receivedPayments } from './tallies.ts';

interface Origin {
  touch: Touch;
  courseId: string;
  consultantId: string;
}

/** A row's name and its detail. Courses and consultants go by id until the end. */
const GROUPED_BY: Record<Breakdown, (origin: Origin) => [string, string]> = {
  campaign: ({ touch }) => [touch.campaign, ''],
  source: ({ touch }) => [touch.source, touch.medium],
  ad: ({ touch }) => [touch.ad, touch.campaign],
  page: ({ touch }) => [touch.page, ''],
  course: ({ courseId }) => [courseId, ''],
  consultant: ({ consultantId }) => [consultantId, ''],
};

/** What each id is called now. Undefined where rows have their own names. */
async function namesOf(
  { db, content }: Services,
  { code }: CountrySettings,
  by: Breakdown,
  soldAs: Map<string, string>,
): Promise<Map<string, string> | undefined> {
  if (by === 'consultant') {
    const staff = await db.selectFrom('staff').select(['id', 'name']).execute();
    return new Map(staff.map(({ id, name }) => [id, name]));
  }
  if (by !== 'course') return undefined;
  const courses = (await content.of(code).catch(() => undefined))?.courses ?? [];
  return new Map([...soldAs, ...courses.map(({ id, name }) => [String(id), name] as const)]);
}

function rowOf({ spend, ...group }: Group, name: string): ResultRow {
  return {
    ...group,
    name,
    spend: spend || null,
    costPerLead: spend && group.leads ? Math.round(spend / group.leads) : null,
    returnOnSpend: spend ? Math.round((100 * group.revenue) / spend) / 100 : null,
  };
}

async function resultsOf(
  services: Services,
  country: CountrySettings,
  question: ResultsQuestion,
  locale: Locale,
): Promise<{ rows: ResultRow[]; total: Results['total'] }> {
  const [{ db }, { code, timeZone }, { by, credit: model }] = [services, country, question];
  const [days, isWanted] = [checkedDays(question), campaignFilter(question.campaign)];
  const [groups, soldAs] = [new Groups(), new Map<string, string>()];
  const total = { leads: 0, orders: 0, revenue: 0, spend: 0 };

  /** By course, the money is shared by the order's prices, and the order counts once for each course. */
  function addSale(
    sale: Pick<OrderRow, 'credit' | 'lines'>,
    { orders, revenue }: Omit<Figures, 'leads'>,
  ): void {
    const { [model]: touch, consultantId } = storedCredit(sale);
    if (!isWanted(touch.campaign)) return;
    total.orders += orders;
    total.revenue += revenue;
    if (by !== 'course')
      return groups.add(...GROUPED_BY[by]({ touch, courseId: '', consultantId: consultantId ?? '' }), {
        orders,
        revenue,
      });

    const lines = linesOf(sale);
    const prices = lines.map((line) => line.total);
    const shares = shareOut(revenue, prices.some(Boolean) ? prices : prices.map(() => 1));
    for (const [index, { id, name }] of lines.entries()) {
      soldAs.set(String(id), name);
      groups.add(String(id), '', { orders, revenue: shares[index] ?? 0 });
    }
  }

  for (const day of eachDay(days)) {
    const period = dayBounds(day, timeZone);
    for (const { touch, courseId, leads } of await leadsIn(db, code, period, model)) {
      if (!isWanted(touch.campaign)) continue;
      total.leads += leads;
      if (by !== 'consultant')
        groups.add(...GROUPED_BY[by]({ touch, courseId, consultantId: '' }), { leads });
    }
    for (const { consultant_id, campaign, leads } of by === 'consultant'
      ? await newPeople(db, code, period)
      : [])
      if (isWanted(campaign)) groups.add(consultant_id ?? '', '', { leads });
    for (const order of await paidOrders(db, code, period))
      if (order.status === 'paid') addSale(order, { orders: 1, revenue: 0 });
    for (const payment of await receivedPayments(db, code, period))
      addSale(payment, { orders: 0, revenue: payment.amount - payment.refunded });
    await nextTurn();
  }

  for (const { campaign, amount } of await spendIn(db, code, days)) {
    if (!isWanted(campaign)) continue;
    total.spend += amount;
    if (by === 'campaign') groups.add(campaign, '', { spend: amount });
  }
  const names = await namesOf(services, country, by, soldAs);
  // Staff's names are kept for good, and a course's only by its sales.
  const nameOf = (id: string): string =>
    names && id ? (names.get(id) ?? campaignMessages(locale).goneCourse) : id;
  return { rows: groups.largestFirst().map((group) => rowOf(group, nameOf(group.name))), total };
}

function sheetOf({ country, query }: Asked<typeof campaignCalls.csv>): Sheet<ResultRow> {
  const { by, language = country.locale, delimiter = delimiterFor(language) } = query;
  const [t, figures] = [campaignMessages(language), overviewMessages(language)];
  const whole = (amount: number | null): number | null =>
    amount && Number(decimalAmount(amount, country.currency));
  const columns: (Sheet<ResultRow>['columns'][number] | false)[] = [
    [t[by], ({ name }) => name || unnamedRows(language)[by]],
    by === 'source' && [t.medium, ({ detail }) => detail],
    by === 'ad' && [t.campaign, ({ detail }) => detail],
    [by === 'consultant' ? t.newPeople : figures.leads, ({ leads }) => leads],
    [figures.orders, ({ orders }) => orders],
    [`${figures.revenue} (${country.currency})`, ({ revenue }) => whole(revenue)],
    by === 'campaign' && [t.spend, ({ spend }) => whole(spend)],
    by === 'campaign' && [t.costPerLead, ({ costPerLead }) => whole(costPerLead)],
    by === 'campaign' && [t.returnOnSpend, ({ returnOnSpend }) => returnOnSpend],
  ];
  return { columns: columns.filter((column) => column !== false), delimiter, isForPeople: true };
}

export function resultRoutes(services: Services): Answer[] {
  return [
    answer(campaignCalls.results, async ({ context, country, query }) => {
      const { rows, total } = await resultsOf(services, country, query, replyLocale(context));
      return { ...listReply(rows, query), by: query.by, total };
    }),

    answer(campaignCalls.csv, async (asked) => {
      const { context, country, query } = asked;
      const { rows } = await resultsOf(services, country, query, query.language ?? country.locale);
      noteInAudit(context, { subject: `${query.from} – ${query.to}` });
      return sendCsv(context, `${query.by}-${query.from}-${query.to}.csv`, sheetOf(asked), [rows]);
    }),
  ];
}
