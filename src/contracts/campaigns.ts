/** Results by campaign, and what was spent on each. */
import * as v from 'valibot';
import { isDay } from '#src/domain/days.ts';
import { CREDIT_MODELS, MAX_TAG_LENGTH } from './attribution.ts';
import { ADMIN_BASE, sheetLayout, type Figures, type Paged } from './back-office.ts';
import { call, data, FILE, json, NO_CONTENT, type Checked } from './call.ts';
import { line } from './fields.ts';
import { dayField, paging, soughtCampaign } from './query.ts';

export const BREAKDOWNS = ['campaign', 'source', 'ad', 'page', 'course', 'consultant'] as const;
export type Breakdown = (typeof BREAKDOWNS)[number];

/** A consultant's `leads` are the people who were new in the period. */
export interface ResultRow extends Figures {
  /** Empty for what has none. */
  name: string;
  /** A source's medium, or an ad's campaign. */
  detail: string;
  /** These three are for campaigns with spend in the period. */
  spend: number | null;
  costPerLead: number | null;
  /** Revenue for each unit spent. */
  returnOnSpend: number | null;
}

export interface Results extends Paged<ResultRow> {
  by: Breakdown;
  total: Figures & { spend: number };
}

export interface Spend {
  id: string;
  campaign: string;
  /** Days on the country's calendar, both included. */
  from: string;
  to: string;
  amount: number;
}

const question = {
  by: v.optional(v.picklist(BREAKDOWNS), 'campaign'),
  credit: v.optional(v.picklist(CREDIT_MODELS), 'last'),
  from: dayField,
  to: dayField,
  campaign: soughtCampaign,
};
export type ResultsQuestion = Checked<typeof question>;

/** Ten billion in a currency with cents. */
const MAX_SPEND = 1e12;
const day = v.pipe(line(40), v.check(isDay, 'notDay'));
const amount = v.pipe(v.number('noAmount'), v.integer('notWhole'), v.minValue(1, 'noAmount'));

const body = v.object({
  campaign: v.pipe(line(MAX_TAG_LENGTH), v.nonEmpty('noCampaign')),
  from: day,
  to: day,
  amount: v.pipe(v.optional(v.number('noAmount'), 0), amount, v.maxValue(MAX_SPEND, 'tooMuch')),
});

export const campaignCalls = {
  results: call(ADMIN_BASE, 'GET /report/results', 'manager', {
    query: { ...question, ...paging },
    reply: json<Results>(),
  }),
  csv: call(ADMIN_BASE, 'GET /report/results.csv', 'manager', {
    query: { ...question, ...sheetLayout },
    reply: FILE,
    isExport: true,
  }),
  spend: call(ADMIN_BASE, 'GET /report/spend', 'manager', { query: paging, reply: json<Paged<Spend>>() }),
  addSpend: call(ADMIN_BASE, 'POST /report/spend', 'manager', { body, reply: data<Spend>(201) }),
  changeSpend: call(ADMIN_BASE, 'PUT /report/spend/:id', 'manager', { body, reply: data<Spend>() }),
  removeSpend: call(ADMIN_BASE, 'DELETE /report/spend/:id', 'manager', { reply: NO_CONTENT }),
};
