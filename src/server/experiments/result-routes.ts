import { sql } from 'kysely';
import { variants } from '#src/content/collections/variant.ts';
import type { Paged } from '#src/contracts/back-office.ts';
import { experimentCalls, type ExperimentResult } from '#src/contracts/experiments.ts';
import { leastGain, verdictOf } from '#src/domain/experiments.ts';
import { codesOf } from '#src/settings/countries.ts';
import { findDraft, workingCopyOf } from '../editing/drafts.ts';
import { answer, type Answer, type Asked } from '../http/answer.ts';
import { listReply } from '../http/request.ts';
import type { Services } from '../services.ts';
import { filed } from './edit-routes.ts';
import { STORE_JOB } from './experiments.ts';
import { resultsOf, versionsOf } from './results.ts';
import type { ExperimentRow } from './tables.ts';

export function resultRoutes({ db, jobs, experiments, workspace }: Services): Answer[] {
  /** A choice stands only while its variants are on their way out. Their drafts can be discarded. */
  async function isUndone(row: ExperimentRow): Promise<boolean> {
    const copy = workingCopyOf(workspace);
    const left = versionsOf(row)
      .slice(1)
      .flatMap(({ key }) => filed(copy, variants, key) ?? []);
    const drafts = await Promise.all(left.map((name) => findDraft(db, name)));
    return drafts.some((draft) => !draft?.is_removal);
  }

  async function list(
    { country, query }: Asked<typeof experimentCalls.list>,
    showsRevenue: boolean,
  ): Promise<Paged<ExperimentResult>> {
    await jobs.run(STORE_JOB);
    const all = await db
      .selectFrom('experiments')
      .selectAll()
      .where('country', '=', country.code)
      .orderBy(sql`ended_at is not null`)
      .orderBy('started_at', 'desc')
      .orderBy('id')
      .execute();
    const { data: rows, meta } = listReply(all, query);

    const data = rows.map(async (row): Promise<ExperimentResult> => {
      const { id, page: name, goal, started_at: startedAt, ended_at: endedAt } = row;
      const versions = await resultsOf(db, row);
      const arms = versions.map(({ visitors, leads, buyers }) => ({
        visitors,
        conversions: goal === 'leads' ? leads : buyers,
      }));
      const verdict = verdictOf(arms);
      const isRestarted = all.some(
        (next) => next.id !== id && next.page === name && next.started_at === endedAt,
      );
      const chosen = row.chosen && (isRestarted || (!endedAt && (await isUndone(row)))) ? null : row.chosen;
      return {
        ...{ id, name, goal, chosen, startedAt, endedAt, isRestarted, verdict },
        url: country.origin + (versionsOf(row)[0]?.path ?? ''),
        alsoIn: codesOf(workspace).filter(
          (code) => code !== country.code && experiments.runningIn(code).some((each) => each.name === name),
        ),
        versions: versions.map((each) => (showsRevenue ? each : { ...each, revenue: undefined })),
        leastGain: 'best' in verdict ? leastGain(arms, verdict.best) : null,
      };
    });
    return { data: await Promise.all(data), meta };
  }

  return [
    answer(experimentCalls.list, (asked) => list(asked, false)),
    answer(experimentCalls.withRevenue, (asked) => list(asked, true)),
  ];
}
