import { Counter, type Registry } from 'prom-client';
import * as v from 'valibot';
import { reportVitals, VITALS, type Vital } from '#src/contracts/visits.ts';
import { routes } from '#src/routing/routes.ts';
import { answer, type Answer } from '../http/answer.ts';
import { parseOrRefuse, Refusal } from '../http/refusal.ts';

/** The marks by which search engines rate a visit. */
const LIMITS: Record<Vital, { good: number; poor: number }> = {
  LCP: { good: 2500, poor: 4000 },
  CLS: { good: 0.1, poor: 0.25 },
  INP: { good: 200, poor: 500 },
};

const measure = v.optional(v.pipe(v.string(), v.regex(/^\d+(\.\d+)?$/), v.transform(Number)));
const reportSchema = v.object(
  { route: v.picklist(Object.keys(routes)), ...v.entriesFromList(VITALS, measure) },
  'required',
);

function ratingOf(vital: Vital, value: number): string {
  const { good, poor } = LIMITS[vital];
  if (value <= good) return 'good';
  return value <= poor ? 'needs-improvement' : 'poor';
}

/** Counts how fast pages were for their visitors. Nothing about a visitor is kept. */
export function countVitals(registry: Registry): Answer {
  const views = new Counter({
    name: 'vereda_web_vitals_total',
    help: 'Page views that browsers have rated to this server.',
    labelNames: ['country', 'route', 'vital', 'rating'],
    registers: [registry],
  });

  return answer(reportVitals, ({ country: { code, webVitals }, body }) => {
    if (!webVitals) throw new Refusal('notFound');
    const report = parseOrRefuse(reportSchema, body);

    for (const vital of VITALS) {
      const value = report[vital];
      if (value === undefined) continue;
      views.inc({ country: code, route: report.route, vital, rating: ratingOf(vital, value) });
    }
  });
}
