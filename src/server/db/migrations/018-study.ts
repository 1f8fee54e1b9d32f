import { sql, type Kysely } from 'kysely';
import { runStatements } from './statements.ts';

const CHANGES = `
alter table password_resets add column course_id integer;
alter table password_resets add column used_at text;
alter table enrolments add column is_waiting integer not null default 0;
create index waiting_enrolments on enrolments (product) where is_waiting = 1;
create table known_courses (
  country text not null,
  course_id integer not null,
  title text not null,
  study_url text,
  primary key (country, course_id)
);`;

export async function up(db: Kysely<unknown>): Promise<void> {
  await runStatements(db, CHANGES);
  // A course that has already left the catalogue is named only in its orders.
  const { rows } = await sql<{ country: string; lines: string }>`
    select distinct country, lines from orders where has_access = 1`.execute(db);
  const sold = rows.flatMap(({ country, lines }) =>
    (JSON.parse(lines) as { id: number; name: string }[]).map(
      ({ id, name }) => [`${country} ${id}`, sql`(${country}, ${id}, ${name})`] as const,
    ),
  );
  for (const values of new Map(sold).values())
    await sql`insert into known_courses (country, course_id, title) values ${values}`.execute(db);
}
