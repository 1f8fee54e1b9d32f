/** The list of people, on screen and as a spreadsheet. */
import { sql } from 'kysely';
import { deskCalls, UNASSIGNED, type Person, type PersonFilters } from '#src/contracts/desk.ts';
import type { Locale } from '#src/domain/countries.ts';
import { dayBounds, dayOf } from '#src/domain/days.ts';
import { countryNames } from '#src/i18n/messages/countries.ts';
import { officeMessages } from '#src/i18n/messages/office.ts';
import { deskMessages, lostReasonNames, stageNames } from '#src/i18n/messages/office-desk.ts';
import { officeLeadMessages } from '#src/i18n/messages/office-leads.ts';
import { pageOf } from '../db/page.ts';
import { answer, type Answer, type Asked } from '../http/answer.ts';
import { delimiterFor, sendCsv, sheetClock, type Sheet } from '../http/csv.ts';
import { matchesOf } from '../leads/search.ts';
import { phoneCell } from '../leads/sheets.ts';
import type { Services } from '../services.ts';
import { catchUp } from './gather.ts';
import { peopleSeenBy, presentPerson, type PeopleQuery } from './records.ts';

type Listed = Person & { otherAddresses: string[] };

const BATCH_SIZE = 500;

/** Newest first. Days are those of the country that the call is for. */
function findPeople(
  { db, now }: Services,
  { actor, country: { timeZone } }: Pick<Asked, 'actor' | 'country'>,
  { search, email, country, stage, consultant, due, campaign, from, to }: PersonFilters,
): PeopleQuery {
  let query = peopleSeenBy(db, actor).orderBy('created_at', 'desc').orderBy('id', 'desc');
  const owner = db.selectFrom('person_addresses').select('person_id').where('email', '=', email);

  if (email) query = query.where('id', '=', owner);
  if (country) query = query.where('country', '=', country);
  if (stage) query = query.where('stage', '=', stage);
  // Through the list's own index, since the one by consultant would have all their people sorted for each page.
  if (consultant) query = query.where(sql<string>`coalesce(consultant_id, ${UNASSIGNED})`, '=', consultant);
  if (due) {
    // Apart, so that the small index of next steps is read and not every person in the list's order.
    const tonight = dayBounds(dayOf(now(), timeZone), timeZone).end;
    query = query.where('id', 'in', db.selectFrom('people').select('id').where('next_step_at', '<', tonight));
  }
  if (campaign !== undefined) query = query.where('campaign', '=', campaign);
  if (from) query = query.where('created_at', '>=', dayBounds(from, timeZone).start);
  if (to) query = query.where('created_at', '<', dayBounds(to, timeZone).end);
  for (const match of matchesOf(search)) query = query.where(match);
  return query;
}

/** Each batch starts after the last row sent, so people who arrive meanwhile shift nothing. */
async function* batchesOf({ db }: Services, query: PeopleQuery): AsyncGenerator<Listed[]> {
  for (let rest = query; ;) {
    const people = (await rest.limit(BATCH_SIZE).execute()).map(presentPerson);
    const last = people.at(-1);
    if (!last) return;
    const ids = people.map(({ id }) => id);
    const merged = await db
      .selectFrom('person_addresses')
      .select(['person_id', 'email'])
      .where('person_id', 'in', ids)
      .where('before_merge', 'is not', null)
      .execute();
    yield people.map((person) => ({
      ...person,
      otherAddresses: merged.flatMap(({ person_id, email }) =>
        person_id === person.id && email !== person.email ? email : [],
      ),
    }));
    rest = query.where(sql<boolean>`(created_at, id) < (${last.createdAt}, ${last.id})`);
  }
}

function columnsIn(locale: Locale, timeZone: string): Sheet<Listed>['columns'] {
  const [common, t, clock] = [officeMessages(locale), deskMessages(locale), sheetClock(timeZone)];
  return [
    [common.name, ({ name }) => name],
    [common.email, ({ email }) => email],
    [t.otherAddresses, ({ otherAddresses }) => otherAddresses.join(' ')],
    [common.phone, ({ phone }) => phoneCell(phone)],
    [common.country, ({ country }) => countryNames(locale)[country]],
    [t.stage, ({ stage }) => stageNames(locale)[stage]],
    [t.reason, ({ lostReason }) => lostReason && lostReasonNames(locale)[lostReason]],
    [common.consultant, ({ consultant }) => consultant?.name],
    [t.nextStep, ({ nextStep }) => nextStep?.text],
    [t.nextStepDate, ({ nextStep }) => nextStep && clock(nextStep.at)],
    [officeLeadMessages(locale).campaign, ({ campaign }) => campaign],
    [t.since, ({ createdAt }) => clock(createdAt)],
    [t.lastActive, ({ activeAt }) => clock(activeAt)],
  ];
}

export function listRoutes(services: Services): Answer[] {
  return [
    answer(deskCalls.list, async (asked) => {
      await catchUp(services);
      return pageOf(findPeople(services, asked, asked.query), asked.query, presentPerson);
    }),

    answer(deskCalls.csv, async (asked) => {
      const { context, country, query } = asked;
      const { language = country.locale, delimiter = delimiterFor(language) } = query;
      await catchUp(services);
      const sheet = { columns: columnsIn(language, country.timeZone), delimiter, isForPeople: true };
      return sendCsv(context, 'contacts.csv', sheet, batchesOf(services, findPeople(services, asked, query)));
    }),
  ];
}
