/** Gives each visitor a version of a page that is being tested, and counts what they go on to do. */
import { hash, randomInt, randomUUID } from 'node:crypto';
import type { Context, HonoRequest } from 'hono';
import type { CountryCode } from '#src/domain/countries.ts';
import type { Experiment, PageVersion } from '#src/routing/manifest.ts';
import { codesOf } from '#src/settings/countries.ts';
import type { OrderRow } from '../billing/tables.ts';
import { inSharedCommit } from '../db/shared-commit.ts';
import type { ServerEnv } from '../http/env.ts';
import type { Screening } from '../leads/take.ts';
import type { Services } from '../services.ts';
import { cookieFor, isSpeculative, visitorOf, type Stage } from './visitor.ts';

export const STORE_JOB = 'experiments';

type Needs = Pick<Services, 'workspace' | 'db' | 'releases' | 'log' | 'now'>;

interface Tally {
  experiment_id: string;
  letter: string;
  visitors: number;
  stored: number;
}

interface Part {
  row: { experiment_id: string; letter: string };
  stage: Stage;
}

export class Experiments {
  readonly #needs: Needs;
  readonly #counter = randomUUID();
  /** Pages are served with no database, so visitors wait here for `store`. */
  readonly #tallies = new Map<string, Tally>();
  readonly #recordedReleases = new Map<CountryCode, string>();

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  runningIn(country: CountryCode): Experiment[] {
    return this.#needs.releases.of(country)?.manifest.experiments ?? [];
  }

  /** Undefined for a newcomer's prefetch: the browser could show that page without ever asking again. */
  show(request: HonoRequest, experiment: Experiment): { path: string; cookie?: string } | undefined {
    const { versions } = experiment;
    const { version, stage, isCounted } = visitorOf(request, experiment);
    if (!isCounted || request.method === 'HEAD') return version ?? versions[0];
    if (isSpeculative(request)) return version;

    const shown = version ?? versions[randomInt(versions.length)] ?? versions[0];
    if (!version) this.#countVisitor(experiment, shown);
    return { path: shown.path, cookie: cookieFor(experiment, shown, stage) };
  }

  #countVisitor({ id }: Experiment, { letter }: PageVersion): void {
    const tally = this.#tallies.get(id + letter) ?? { experiment_id: id, letter, visitors: 0, stored: 0 };
    tally.visitors++;
    this.#tallies.set(id + letter, tally);
  }

  /** `attempt` is the same when a form is sent again, and says nothing of the person. */
  async countLead(context: Context<ServerEnv>, attempt: string, mark: Screening['mark']): Promise<void> {
    if (mark === 'honeypot' || mark === 'low_score') return;
    await this.#advance(context, 'lead', ['seen'], ({ row }) =>
      inSharedCommit(this.#needs.db, (transaction) =>
        transaction
          .insertInto('experiment_leads')
          .values({ ...row, attempt: hash('sha256', attempt, 'base64url') })
          .onConflict((conflict) => conflict.doNothing())
          .execute(),
      ),
    );
  }

  /** It shows in the results once it is paid. */
  countOrder(context: Context<ServerEnv>, { id, email, chain }: OrderRow): Promise<void> {
    const { db } = this.#needs;
    return this.#advance(context, 'order', ['seen', 'lead', 'order'], async ({ row, stage }) => {
      const earlier = await db
        .selectFrom('experiment_orders')
        .innerJoin('orders', 'orders.id', 'order_id')
        .select('buyer')
        .where((entry) => entry.and(row))
        .where((order) => order.or({ email, chain }))
        .where('buyer', 'is not', null)
        .executeTakeFirst();
      await db
        .insertInto('experiment_orders')
        .values({ ...row, order_id: id, buyer: earlier?.buyer ?? (stage === 'order' ? null : id) })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    });
  }

  /** In each running test where the visitor is at one of the stages `from`. A failure never costs the lead or the order. */
  async #advance(
    context: Context<ServerEnv>,
    to: Stage,
    from: Stage[],
    record: (part: Part) => Promise<unknown>,
  ): Promise<void> {
    for (const experiment of this.runningIn(context.var.country.code)) {
      const { version, stage, isCounted } = visitorOf(context.req, experiment);
      if (!isCounted || !version || !from.includes(stage)) continue;
      try {
        await record({ row: { experiment_id: experiment.id, letter: version.letter }, stage });
        context.header('Set-Cookie', cookieFor(experiment, version, to), { append: true });
      } catch (err) {
        this.#needs.log.error({ err }, 'conversion not counted');
      }
    }
  }

  /** Notes which tests have begun or ended, and writes the visitors. What fails stays for the next time. */
  async store(): Promise<void> {
    const { db, workspace } = this.#needs;
    for (const country of codesOf(workspace)) await this.#recordRelease(country);
    for (const tally of this.#tallies.values()) {
      const { stored, ...row } = tally;
      if (row.visitors === stored) continue;
      await db
        .insertInto('experiment_visitors')
        .values({ ...row, counter: this.#counter })
        .onConflict((conflict) =>
          conflict.columns(['experiment_id', 'letter', 'counter']).doUpdateSet({ visitors: row.visitors }),
        )
        .execute();
      tally.stored = row.visitors;
    }
  }

  async stop(): Promise<void> {
    if (this.#tallies.values().every(({ visitors, stored }) => visitors === stored)) return;
    await this.store().catch((err: unknown) => this.#needs.log.error({ err }, 'visitors not stored'));
  }

  async #recordRelease(country: CountryCode): Promise<void> {
    const { db, releases, now } = this.#needs;
    const release = releases.of(country);
    if (!release || this.#recordedReleases.get(country) === release.id) return;
    const [running, at] = [release.manifest.experiments ?? [], now().toISOString()];

    for (const { id, name, goal, versions } of running) {
      const current = { versions: JSON.stringify(versions), ended_at: null };
      await db
        .insertInto('experiments')
        .values({ id, country, page: name, goal, started_at: at, ...current })
        .onConflict((conflict) => conflict.column('id').doUpdateSet(current))
        .execute();
    }
    await db
      .updateTable('experiments')
      .set({ ended_at: at })
      .where('country', '=', country)
      .where('ended_at', 'is', null)
      .where('id', 'not in', ['', ...running.map(({ id }) => id)])
      .execute();
    this.#recordedReleases.set(country, release.id);
  }
}

declare module '../services.ts' {
  interface Services {
    experiments: Experiments;
  }
}
