/** What an account was sold or granted. It is recorded at once, and shown only to a proven address. */
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Database } from '../db/tables.ts';
import { toEndpoint } from '../outbox/endpoints.ts';
import type { NewMessage } from '../outbox/queue.ts';
import type { UserRow } from './tables.ts';
import { createUser, lockUser } from './users.ts';

type Person = Pick<UserRow, 'email' | 'name' | 'phone' | 'country'>;
type Account = Pick<UserRow, 'id' | 'proven_at'>;

/** How an enrolment names what it is for. */
export function productsOf({
  courseIds = [],
  webinarSlugs = [],
}: {
  courseIds?: number[];
  webinarSlugs?: string[];
}): string[] {
  return [...courseIds.map((id) => `course:${id}`), ...webinarSlugs.map((slug) => `webinar:${slug}`)];
}

export function courseIdsAmong(enrolments: { product: string }[]): number[] {
  return enrolments.flatMap(({ product }) => /^course:(-?\d+)$/.exec(product)?.[1] ?? []).map(Number);
}

async function lockOrCreate(db: Database, person: Person, now: Date): Promise<UserRow> {
  const created = await createUser(db, { ...person, password_hash: null }, now);
  const user = created ?? (await lockUser(db, { email: person.email }));
  if (!user) throw new Error('The account was erased while it was being enrolled');
  if (created || user.proven_at || !person.name) return user;

  // Not into `name` and `phone`, which a stranger who holds the account could read.
  const details = { enrolled_name: person.name, enrolled_phone: person.phone ?? user.enrolled_phone };
  await db.updateTable('users').set(details).where('id', '=', user.id).execute();
  return user;
}

/** Makes the account if there is none, without a password. A repeat adds nothing, and `isNew` is false. */
export async function enrol(
  db: Database,
  person: Person,
  { products, tags = [] }: { products: string[]; tags?: string[] },
  now: Date,
): Promise<{ user: UserRow; isNew: boolean }> {
  const user = await lockOrCreate(db, person, now);
  const grant = { user_id: user.id, needs_proof: 1 } as const;
  let isNew = false;
  for (const product of products) {
    const { numInsertedOrUpdatedRows } = await db
      .insertInto('enrolments')
      .values({ ...grant, product, created_at: now.toISOString() })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    isNew ||= Boolean(numInsertedOrUpdatedRows);
  }
  for (const tag of tags) {
    await db
      .insertInto('user_tags')
      .values({ ...grant, tag })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  return { user, isNew };
}

/** Of these courses, those with nowhere to study yet. The student is noted as waiting for them. */
export async function waitForAddresses<Course extends { id: number; studyUrl?: string | null | undefined }>(
  db: Database,
  country: CountrySettings,
  user: Pick<UserRow, 'id'> | undefined,
  courses: Course[],
): Promise<Course[]> {
  const waiting = courses.filter(({ studyUrl }) => !studyUrl && !country.lmsLoginUrl);
  if (user && waiting.length) {
    await db
      .updateTable('enrolments')
      .set({ is_waiting: 1 })
      .where('user_id', '=', user.id)
      .where('product', 'in', productsOf({ courseIds: waiting.map(({ id }) => id) }))
      .execute();
  }
  return waiting;
}

/** The learning platform or the CRM hears of a change that no order made as it does of a purchase. */
export function enrolmentNotice(
  country: CountrySettings,
  { name, email, phone }: Person,
  action: 'grant' | 'withdraw',
  courseIds: number[],
): NewMessage[] {
  if (!courseIds.length) return [];
  const fields = { action, order: '', name, email, phone, total: 0, currency: country.currency };
  return toEndpoint(country, 'enrolment', { ...fields, course_ids: courseIds.join() });
}

function shownTo({ id, proven_at }: Account): { user_id: string; needs_proof?: 0 } {
  return proven_at ? { user_id: id } : { user_id: id, needs_proof: 0 };
}

export async function productsOwnedBy(db: Database, user: Account): Promise<Set<string>> {
  const rows = await db
    .selectFrom('enrolments')
    .select('product')
    .where((row) => row.and(shownTo(user)))
    .execute();
  return new Set(rows.map(({ product }) => product));
}

/** The latest first. */
export async function courseIdsOwnedBy(db: Database, user: Account): Promise<number[]> {
  const rows = await db
    .selectFrom('enrolments')
    .select('product')
    .where((row) => row.and(shownTo(user)))
    .orderBy('created_at', 'desc')
    .orderBy('product')
    .execute();
  return courseIdsAmong(rows);
}

/** For staff, and for the mail whose link is the proof: also what the account cannot see yet. */
export function courseIdsGivenTo(db: Database, { id, created_at }: UserRow): Promise<number[]> {
  return courseIdsOwnedBy(db, { id, proven_at: created_at });
}

export async function tagsOf(db: Database, user: Account): Promise<string[]> {
  const rows = await db
    .selectFrom('user_tags')
    .select('tag')
    .where((row) => row.and(shownTo(user)))
    .orderBy('tag')
    .execute();
  return rows.map(({ tag }) => tag);
}
