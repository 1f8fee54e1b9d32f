/** Tests of a page against its variants. */
import * as v from 'valibot';
import type { CountryCode } from '#src/domain/countries.ts';
import { GOALS, type Goal, type Verdict } from '#src/domain/experiments.ts';
import { ADMIN_BASE, type Paged } from './back-office.ts';
import { call, data, json, NO_CONTENT } from './call.ts';
import { paging } from './query.ts';

export interface VersionResult {
  letter: string;
  key: string;
  title: string;
  visitors: number;
  /** These two count visitors, each once. */
  leads: number;
  buyers: number;
  orders: number;
  /** In the country's currency, less what went back. Editors do not get it. */
  revenue?: number | undefined;
}

export interface ExperimentResult {
  id: string;
  /** As `?ab=` names it. */
  name: string;
  url: string;
  goal: Goal;
  startedAt: string;
  endedAt: string | null;
  /** It ended because a version changed, and the count began again. */
  isRestarted: boolean;
  /** The letter of the version that staff chose to keep. */
  chosen: string | null;
  /** The other countries that are testing this page. */
  alsoIn: CountryCode[];
  /** The original first. */
  versions: VersionResult[];
  verdict: Verdict;
  /** Of the verdict's best version: 0.1 is at least a tenth more. */
  leastGain: number | null;
}

/** The running ones first. */
const results = { query: paging, reply: json<Paged<ExperimentResult>>() };

export const experimentCalls = {
  list: call(ADMIN_BASE, 'GET /experiments', 'editor', results),
  withRevenue: call(ADMIN_BASE, 'GET /report/experiments', 'manager', results),
  /** Whether a page or a variant is being tested in any country, and the goal of a page's variants. */
  ofEntry: call(ADMIN_BASE, 'GET /experiments/entries/:collection/:key', 'editor', {
    reply: data<{ isRunning: boolean; goal: Goal | null }>(),
  }),
  /** A draft that copies the page. A page that already has variants keeps their goal. */
  addVariant: call(ADMIN_BASE, 'POST /experiments/variants', 'editor', {
    body: v.object({ page: v.string(), goal: v.optional(v.picklist(GOALS), 'leads') }),
    reply: data<{ key: string }>(201),
  }),
  /** Drafts that make one version the page and remove the variants. Answers 409 once the test has ended. */
  keep: call(ADMIN_BASE, 'POST /experiments/:id/keep', 'editor', {
    body: v.object({ letter: v.string() }),
    reply: NO_CONTENT,
  }),
};
