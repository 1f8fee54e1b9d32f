import { setImmediate } from 'node:timers/promises';
import { sql, type SelectQueryBuilder } from 'kysely';
import * as v from 'valibot';
import type { OwnedCourse } from '#src/contracts/accounts.ts';
import type { Paged } from '#src/contracts/back-office.ts';
import { soughtEmail } from '#src/contracts/query.ts';
import type { ListedStudent, StudentFilters } from '#src/contracts/students.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import { containsEveryWord, foldText } from '#src/domain/text.ts';
import { countryOfAccount } from '#src/settings/countries.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { studyCourses } from '../accounts/courses.ts';
import { courseIdsAmong, productsOf } from '../accounts/enrolments.ts';
import type { UserRow } from '../accounts/tables.ts';
import { courseIdsOf } from '../billing/orders/read.ts';
import { pageOf } from '../db/page.ts';
import type { Tables } from '../db/tables.ts';
import { listReply } from '../http/request.ts';
import type { Services } from '../services.ts';

const BATCH_SIZE = 1000;

type UserQuery = SelectQueryBuilder<Tables, 'users', UserRow>;

/** Until the address is proven, an order's details count for more than a sign-up's. */
export function personOf(user: UserRow): Pick<UserRow, 'name' | 'email' | 'phone' | 'country'> {
  const { email, country } = user;
  return { email, country, name: user.enrolled_name ?? user.name, phone: user.enrolled_phone ?? user.phone };
}

/** The queries are for the whole page, however many it has. */
async function present(services: Services, users: UserRow[]): Promise<ListedStudent[]> {
  if (!users.length) return [];
  const { db, workspace } = services;
  const [ids, emails] = [users.map(({ id }) => id), users.map(({ email }) => email)];
  const orders = await db
    .selectFrom('orders')
    .select(['email', 'number', 'course_ids', 'has_access'])
    .where('email', 'in', emails)
    .orderBy('created_at')
    .execute();
  const enrolments = await db
    .selectFrom('enrolments')
    .select(['user_id', 'product'])
    .where('user_id', 'in', ids)
    .orderBy('created_at', 'desc')
    .orderBy('product')
    .execute();
  const courseIds = [...new Set(courseIdsAmong(enrolments))];
  const catalogues = new Map<CountryCode, OwnedCourse[]>();
  for (const code of new Set(users.map(({ country }) => country)))
    catalogues.set(code, await studyCourses(services, countryOfAccount(workspace, code), courseIds));

  return users.map((user) => {
    const own = orders.filter(({ email }) => email === user.email);
    const courses = courseIdsAmong(enrolments.filter(({ user_id }) => user_id === user.id)).flatMap(
      (id) => catalogues.get(user.country)?.find((course) => course.id === id) ?? [],
    );
    return {
      ...{ id: user.id, ...personOf(user), isProven: user.proven_at !== null, createdAt: user.created_at },
      orders: own.map(({ number }) => number),
      courses: courses.map(({ id, name, studyUrl }) => ({
        ...{ id, name, isWaiting: !studyUrl },
        order: own.find((order) => order.has_access && courseIdsOf(order).includes(id))?.number ?? null,
      })),
    };
  });
}

/** Of the courses that anyone has, those with nowhere to study. */
async function waitingCourseIds(services: Services, country: CountrySettings): Promise<number[]> {
  const products = await services.db.selectFrom('enrolments').select('product').distinct().execute();
  const ids = courseIdsAmong(products);
  return (await studyCourses(services, country, ids)).flatMap(({ id, studyUrl }) => (studyUrl ? [] : id));
}

/** Neither database ignores accents, so the names are read here, a batch at a time. */
async function withWords(users: UserQuery, search: string): Promise<UserRow[]> {
  const found: UserRow[] = [];
  for (let rest = users; ;) {
    const batch = await rest.limit(BATCH_SIZE).execute();
    const last = batch.at(-1);
    if (!last) return found;
    found.push(
      ...batch.filter((user) => containsEveryWord(foldText(`${personOf(user).name} ${user.email}`), search)),
    );
    rest = users.where(sql<boolean>`(created_at, id) < (${last.created_at}, ${last.id})`);
    await setImmediate();
  }
}

/** Newest first. */
export async function findStudents(
  services: Services,
  country: CountrySettings,
  { q, courseId, waiting, ...paging }: StudentFilters & { limit: number; offset: number },
): Promise<Paged<ListedStudent>> {
  const { db } = services;
  let users: UserQuery = db
    .selectFrom('users')
    .selectAll()
    .orderBy('created_at', 'desc')
    .orderBy('id', 'desc');
  const owning = (courseIds: number[]): UserQuery => {
    // PostgreSQL takes no empty list.
    const products = ['', ...productsOf({ courseIds })];
    return users.where(
      'id',
      'in',
      db.selectFrom('enrolments').select('user_id').where('product', 'in', products),
    );
  };

  const isAddress = /.@.+\.\w+$/.test(q);
  if (isAddress) users = users.where('email', '=', v.parse(soughtEmail, q));
  if (!q) users = users.where('country', '=', country.code);
  if (courseId) users = owning([courseId]);
  if (waiting) users = owning(await waitingCourseIds(services, country));

  const page =
    q && !isAddress
      ? listReply(await withWords(users, q), paging)
      : await pageOf(users, paging, (row) => row);
  return { ...page, data: await present(services, page.data) };
}
