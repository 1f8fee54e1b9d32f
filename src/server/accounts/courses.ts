/** Where a course is studied. A course that has left the catalogue stays its owners', so each is remembered. */
import type { Snapshot } from '#src/content/snapshot.ts';
import type { OwnedCourse } from '#src/contracts/accounts.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import { urlBuilder } from '#src/routing/urls.ts';
import { codesOf, countryOfAccount } from '#src/settings/countries.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Services } from '../services.ts';
import { courseIdsOwnedBy } from './enrolments.ts';
import type { KnownCourseRow, LinkRow, UserRow } from './tables.ts';

/** `db` may be a transaction. */
type Sources = Pick<Services, 'db' | 'content' | 'workspace'>;

/** Undefined before the country's first publish. */
export async function liveContent({ content }: Sources, country: CountryCode): Promise<Snapshot | undefined> {
  return content.of(country).catch(() => undefined);
}

function rowOf(country: CountryCode, { id, name, studyUrl }: Snapshot['courses'][number]): KnownCourseRow {
  return { country, course_id: id, title: name, study_url: studyUrl ?? null };
}

const remembered = new WeakSet<Snapshot>();

/** Writes only what a publish has changed. */
export async function rememberCatalogue(sources: Sources, country: CountryCode): Promise<void> {
  const snapshot = await liveContent(sources, country);
  if (!snapshot || remembered.has(snapshot)) return;
  const { db } = sources;
  const rows = await db.selectFrom('known_courses').selectAll().where('country', '=', country).execute();
  const known = new Map(rows.map((row) => [row.course_id, row]));
  const changed = snapshot.courses
    .map((course) => rowOf(country, course))
    .filter((row) => {
      const { title, study_url } = known.get(row.course_id) ?? {};
      return title !== row.title || study_url !== row.study_url;
    });
  if (changed.length) {
    await db
      .insertInto('known_courses')
      .values(changed)
      .onConflict((conflict) =>
        conflict.columns(['country', 'course_id']).doUpdateSet((row) => ({
          title: row.ref('excluded.title'),
          study_url: row.ref('excluded.study_url'),
        })),
      )
      .execute();
  }
  remembered.add(snapshot);
}

export async function rememberCatalogues(sources: Sources): Promise<void> {
  for (const country of codesOf(sources.workspace)) await rememberCatalogue(sources, country);
}

/**
 * These courses, in order, as this country's catalogue has them, or else as it or another last had them.
 * It does not ask who owns them, and it only reads.
 */
export async function studyCourses(
  sources: Sources,
  country: CountrySettings,
  ids: number[],
): Promise<OwnedCourse[]> {
  const live = new Map((await liveContent(sources, country.code))?.courses.map((each) => [each.id, each]));
  const gone = ids.filter((id) => !live.has(id));
  const known = gone.length
    ? await sources.db
        .selectFrom('known_courses')
        .selectAll()
        .where('course_id', 'in', gone)
        .orderBy('country')
        .execute()
    : [];

  return ids.map((id) => {
    const course = live.get(id);
    const rows = course ? [rowOf(country.code, course)] : known.filter(({ course_id }) => course_id === id);
    const row = rows.find((each) => each.country === country.code) ?? rows[0];
    const { origin } = row ? countryOfAccount(sources.workspace, row.country) : country;
    const address = row?.study_url ?? country.lmsLoginUrl ?? null;
    return {
      id,
      // The same word in Portuguese and Spanish.
      name: row?.title ?? `Curso ${id}`,
      studyUrl: address?.startsWith('/') ? origin + address : address,
      pagePath: course ? urlBuilder(country.locale)('course', course) : null,
    };
  });
}

/** The latest first. An address that is not proven gets none of what was bought with it. */
export async function coursesOwnedBy(
  sources: Sources,
  country: CountrySettings,
  user: Pick<UserRow, 'id' | 'proven_at'>,
): Promise<OwnedCourse[]> {
  await rememberCatalogue(sources, country.code);
  return studyCourses(sources, country, await courseIdsOwnedBy(sources.db, user));
}

/** Where a link leads once it has logged in: to its course, if that is still theirs and has an address. */
export async function destinationOf(
  sources: Sources,
  country: CountrySettings,
  { user_id, course_id }: LinkRow,
): Promise<string> {
  const user = await sources.db.selectFrom('users').selectAll().where('id', '=', user_id).executeTakeFirst();
  const courses = user && course_id ? await coursesOwnedBy(sources, country, user) : [];
  return courses.find(({ id }) => id === course_id)?.studyUrl ?? urlBuilder(country.locale)('account');
}
