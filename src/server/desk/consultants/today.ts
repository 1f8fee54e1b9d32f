/** What a consultant has to do. Each section reads one index of migration 028, however many people there are. */
import { sql } from 'kysely';
import {
  MAX_COUNTED,
  sellingCalls,
  TODAY_SECTIONS,
  type Today,
  type TodaySection,
} from '#src/contracts/consultants.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import { dayBounds, dayOf } from '#src/domain/days.ts';
import { codesOf } from '#src/settings/countries.ts';
import { answer, type Answer, type Asked } from '../../http/answer.ts';
import { found } from '../../http/refusal.ts';
import type { Services } from '../../services.ts';
import { catchUp } from '../gather.ts';
import { peopleSeenBy, personSeenBy, type PeopleQuery } from '../records.ts';
import { cardsOf } from './cards.ts';
import { countriesOf } from './dealing.ts';

type Request = Asked<typeof sellingCalls.today>;

// Word for word the conditions of their indexes.
const IS_TALKING = sql<boolean>`stage in ('new', 'contacted', 'offered') and next_step_at is null and waiting_since is null`;
const IS_UP_FOR_TAKING = sql<boolean>`consultant_id is null and (waiting_since is not null or stage in ('new', 'contacted', 'offered'))`;

async function idsOf(people: PeopleQuery): Promise<string[]> {
  const rows = await people.clearSelect().select('people.id').limit(MAX_COUNTED).execute();
  return rows.map(({ id }) => id);
}

/** Those whose offer ends soonest come first. */
async function offeredIds({ db, now }: Services, own: PeopleQuery): Promise<string[]> {
  const owner = db
    .selectFrom('person_addresses')
    .select('person_id')
    .where('person_addresses.email', '=', sql.ref<string>('orders.email'));
  const ownId = own.clearSelect().select('people.id').where('people.id', '=', owner);
  const offers = await db
    .selectFrom('orders')
    .select(ownId.as('id'))
    .where('orders.consultant_id', 'is not', null)
    .where('status', '=', 'open')
    .where('credit', 'is', null)
    .where('expires_at', '>', now().toISOString())
    .orderBy('expires_at')
    .execute();
  return offers.flatMap(({ id }) => id ?? []);
}

/** The latest first, from a consultant's own countries or from the one that a manager has chosen. */
async function unassignedIds({ db, workspace }: Services, { actor, country }: Request): Promise<string[]> {
  let countries: CountryCode[] = [country.code];
  if (actor.role === 'consultant') {
    const member = await db
      .selectFrom('staff')
      .select('countries')
      .where('id', '=', actor.id)
      .executeTakeFirstOrThrow();
    countries = countriesOf(member) ?? codesOf(workspace);
  }
  const latest = peopleSeenBy(db, actor)
    .where(IS_UP_FOR_TAKING)
    .where('id', 'not in', db.selectFrom('people_at_checkout').select('person_id'))
    .clearSelect()
    .select(['id', 'active_at'])
    .orderBy('active_at', 'desc')
    .limit(MAX_COUNTED);
  const rows = await Promise.all(countries.map((code) => latest.where('country', '=', code).execute()));
  return rows
    .flat()
    .sort((one, other) => Date.parse(other.active_at) - Date.parse(one.active_at))
    .map(({ id }) => id);
}

async function sectionsOf(services: Services, asked: Request): Promise<Record<TodaySection, string[]>> {
  const { timeZone } = asked.country;
  const tomorrow = dayBounds(dayOf(services.now(), timeZone), timeZone).end;
  const own = peopleSeenBy(services.db, asked.actor).where('people.consultant_id', '=', asked.actor.id);
  return {
    due: await idsOf(own.where('next_step_at', '<', tomorrow).orderBy('next_step_at')),
    waiting: await idsOf(own.where('waiting_since', 'is not', null).orderBy('waiting_since')),
    offered: await offeredIds(services, own),
    talking: await idsOf(own.where(IS_TALKING).orderBy('active_at', 'desc')),
    unassigned: await unassignedIds(services, asked),
  };
}

export function todayRoutes(services: Services): Answer[] {
  const { db } = services;
  return [
    answer(sellingCalls.today, async (asked) => {
      await catchUp(services);
      const sections = await sectionsOf(services, asked);
      const today: Partial<Today> = {};
      let earlier = new Set<string>();
      for (const section of TODAY_SECTIONS) {
        const ids = [...new Set(sections[section]).difference(earlier)];
        earlier = earlier.union(new Set(ids));
        const shown = ids.slice(0, asked.query[section]);
        const people = shown.length
          ? await peopleSeenBy(db, asked.actor).where('people.id', 'in', shown).execute()
          : [];
        people.sort((one, other) => shown.indexOf(one.id) - shown.indexOf(other.id));
        const total = sections[section].length < MAX_COUNTED ? ids.length : MAX_COUNTED;
        today[section] = { cards: await cardsOf(services, asked.actor, people), total };
      }
      return { data: today as Today };
    }),

    answer(sellingCalls.card, async ({ actor, params }) => {
      await catchUp(services);
      const [card] = await cardsOf(services, actor, [await personSeenBy(db, actor, params.id)]);
      return { data: found(card) };
    }),
  ];
}
