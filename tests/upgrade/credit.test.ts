import { expect, test } from 'vitest';
import { migrate } from '#src/server/db/open.ts';
import { withDatabase } from '../support/database.ts';
import { createSchool } from '../support/school.ts';

const day = (number) => `2026-03-${number}T12:00:00.000Z`;
const formOf = (id, email, utm_campaign, created_at) => ({
  ...{ id, email, created_at, country: 'br', name: 'Ana', phone: '', idempotency_key: id, fingerprint: '' },
  tracking: JSON.stringify({ utm_campaign }),
});
const orderOf = (id, email, campaign, paid_at = day(20)) => ({
  ...formOf(id, email, campaign, day(15)),
  ...{ number: id, chain: id, kind: 'basket', status: paid_at ? 'paid' : 'open', paid_at, currency: 'BRL' },
  ...{ total: 100, lines: '[]', course_ids: '', holds_code: 0, early_access: 0, has_access: 0 },
});
const leadOf = (...facts) => ({ ...formOf(...facts), form: 'home', company: '', comment: '', consent: 1 });

test('an upgrade gives each sale the campaigns that its own buyer had come by', async () => {
  await using school = await createSchool();
  const credits = await withDatabase(school.workspace(), async (db) => {
    await migrate(db, '030-attendance');
    // More than one batch.
    const many = Array.from({ length: 600 }, (_, n) => orderOf(`many-${n}`, `${n}@example.com`, `many-${n}`));
    const few = [orderOf('ana', 'ana@example.com'), orderOf('unpaid', 'bia@example.com', 'a', null)];
    const erased = [orderOf('erased-1', '', 'one'), orderOf('erased-2', '', 'two')];
    await db
      .insertInto('orders')
      .values([...many, ...few, ...erased])
      .execute();
    const leads = Object.entries({ first: 10, last: 18, afterwards: 25 });
    await db
      .insertInto('leads')
      .values(leads.map(([name, on]) => leadOf(name, 'ana@example.com', name, day(on))))
      .execute();
    await migrate(db);
    return db.selectFrom('orders').select(['id', 'credit']).execute();
  });

  const campaigns = Object.fromEntries(
    credits.map(({ id, credit }) => [
      id,
      credit && ['first', 'last'].map((model) => JSON.parse(credit)[model].campaign),
    ]),
  );
  expect(campaigns).toMatchObject({
    ana: ['first', 'last'],
    unpaid: null,
    'erased-1': ['one', 'one'],
    'erased-2': ['two', 'two'],
  });
  expect(Object.entries(campaigns).filter(([id, both]) => both?.[1] === id)).toHaveLength(600);
});
