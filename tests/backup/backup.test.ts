import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { filesUnder } from '#src/content/files/fingerprint.ts';
import { restoreBackup } from '#src/server/backup/restore.ts';
import { takeBackup } from '#src/server/backup/take.ts';
import { migrate, MIGRATION_NAMES } from '#src/server/db/open.ts';
import { packagePath } from '#src/settings/paths.ts';
import { withDatabase } from '../support/database.ts';
import { createBusySchool, HOME, visitorsOf } from '../support/busy-school.ts';
import { editorOf } from '../support/drafts.ts';
import { createSchool } from '../support/school.ts';

const SQLITE = { DATABASE_URL: '' };
const STUDENT = { name: 'María José D’Ávila 🌵', email: 'maria@example.com', password: 'a long pass phrase' };

const vereda = ({ folder, environment }, ...args) =>
  promisify(execFile)(process.execPath, [packagePath('scripts/cli.ts'), ...args], {
    cwd: folder,
    env: environment,
  });

/** Every row, by Kysely's own list of tables and not the backup's. */
function rowsIn(school) {
  return withDatabase(school.workspace(), async (db) => {
    const rows = {};
    for (const { name } of await db.introspection.getTables())
      rows[name] = (await db.selectFrom(name).selectAll().execute()).map((row) => JSON.stringify(row)).sort();
    return rows;
  });
}

function filesIn(school) {
  const data = dirname(school.workspace().paths.database);
  const names = filesUnder(data).filter((name) => !name.startsWith('vereda.sqlite'));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(data, name), 'base64')]));
}

async function emptyMachine(variables) {
  const school = await createSchool(variables);
  rmSync(school.file('.'), { recursive: true });
  return school;
}

function contentOf(school) {
  const names = filesUnder(school.file('.'));
  return Object.fromEntries(names.map((name) => [name, readFileSync(school.file(name), 'base64')]));
}

async function doEverything(visitors) {
  await visitors.lead({ name: STUDENT.name });
  await visitors.chat((await visitors.register('aberto')).json().data.secret, 'Olá');
  await visitors.notify((await visitors.pay({ promoCode: await visitors.newCode(5) })).payment);
}

let source, file, accessToken;

beforeAll(async () => {
  source = await createBusySchool(SQLITE);
  const { db } = (await source.start()).services;
  await doEverything(visitorsOf(source, source));
  accessToken = (await source.send('br', '/api/lms/auth/register', { json: STUDENT })).json().access_token;
  const expires_at = '2099-01-01';
  const severalBatches = Array.from({ length: 600 }, (_, count) => ({
    key: `key ${count}`,
    count,
    expires_at,
  }));
  await db.insertInto('throttles').values(severalBatches).execute();
  writeFileSync(join(source.folder, '.data/several-pieces'), Buffer.alloc(2_500_001, 'abcdefg'));
  await source.stop();
  file = join(source.folder, 'school.backup');
  await vereda(source, 'backup', file);
});
afterAll(() => source[Symbol.asyncDispose]());

test('a school moves from SQLite to PostgreSQL and back with every row and file, and stays signed in', async () => {
  await using moved = await emptyMachine();
  expect((await vereda(moved, 'restore', file)).stderr).toMatch(/Restore: \d+ rows and \d+ files/);
  await using back = await emptyMachine(SQLITE);
  await takeBackup(moved.workspace(), join(moved.folder, 'moved.backup'));
  await restoreBackup(back.workspace(), join(moved.folder, 'moved.backup'));

  for (const school of [moved, back]) {
    // A restore starts the follow-ups afresh.
    const follow_up_switches = expect.any(Array);
    expect(await rowsIn(school)).toEqual({ ...(await rowsIn(source)), follow_up_switches });
    expect(filesIn(school)).toEqual(filesIn(source));
    expect(contentOf(school)).toEqual(contentOf(source));
  }
  for (const secret of [file, moved.workspace().paths.tokenKey])
    expect(statSync(secret).mode & 0o077).toBe(0);

  await moved.start();
  const headers = { authorization: `Bearer ${accessToken}` };
  expect((await moved.send('br', '/api/lms/auth/info', { headers })).text).toContain(STUDENT.name);
  expect((await moved.send('br', '/pt-br')).text).toBe(HOME);
});

test.each([
  ['SQLite', SQLITE],
  ['PostgreSQL', {}],
])('a backup of a busy school on %s is of one moment', async (_, variables) => {
  await using school = await createBusySchool(variables);
  await school.start();
  const visitors = visitorsOf(school, school);
  await Promise.all([doEverything(visitors), doEverything(visitors)]);
  let isDone = false;
  const load = Array.from({ length: 3 }, async () => {
    while (!isDone) await doEverything(visitors);
  });
  await takeBackup(school.workspace(), join(school.folder, 'busy.backup')).finally(() => (isDone = true));
  await Promise.all(load);

  // A row without its parent would be refused here.
  await using copy = await emptyMachine();
  await restoreBackup(copy.workspace(), join(school.folder, 'busy.backup'));
  const rows = await rowsIn(copy);
  const sum = (table, figure) => rows[table].reduce((total, row) => total + figure(JSON.parse(row)), 0);
  expect(rows.orders.length).toBeGreaterThan(1);
  expect(sum('promo_codes', ({ used }) => used)).toBe(rows.orders.length);
  expect(sum('orders', ({ has_access }) => has_access)).toBe(rows.payments.length);
  expect(sum('outbox', ({ channel }) => channel === 'br/lead')).toBe(
    rows.leads.length + rows.attendees.length,
  );
});

test('content, drafts and history come back, and a different countries/ is never overwritten', async () => {
  await using school = await createSchool(SQLITE, ['br']);
  await school.start();
  const editor = editorOf(school.admin);
  await editor.save('courses/seo', { br: { name: 'Publicado' } });
  await editor.publish(['courses/seo']);
  await editor.save('courses/seo', { br: { name: 'Rascunho' } });
  const backup = join(school.folder, 'edited.backup');
  await takeBackup(school.workspace(), backup);

  await using fromGit = await createSchool({}, ['br']);
  const before = contentOf(fromGit);
  await expect(vereda(fromGit, 'restore', backup)).rejects.toThrow('content/courses/seo/pt-br.md');
  expect(await rowsIn(fromGit)).toEqual({});
  await vereda(fromGit, 'restore', backup, '--keep-countries');
  expect(contentOf(fromGit)).toEqual(before);

  await using empty = await emptyMachine({ COUNTRIES_DIR: 'countries' });
  await vereda(empty, 'restore', backup);
  for (const restored of [fromGit, empty]) {
    await restored.start();
    const { open, ask } = editorOf(restored.admin);
    expect(await open('courses/seo')).toMatchObject({
      published: { br: { name: 'Publicado' } },
      versions: { br: { name: 'Rascunho' } },
    });
    expect(await ask('/publishing/history')).toHaveLength(1);
  }
});

test('a backup by an earlier version is carried forward, and taking it migrates nothing', async () => {
  await using old = await createSchool(SQLITE);
  await withDatabase(old.workspace(), async (db) => {
    await migrate(db, '010-mail-kinds');
    await db.insertInto('throttles').values({ key: 'old', count: 1, expires_at: '' }).execute();
  });
  await takeBackup(old.workspace(), join(old.folder, 'old.backup'));
  expect(await rowsIn(old)).not.toHaveProperty('refunds');

  await using school = await createSchool();
  await restoreBackup(school.workspace(), join(old.folder, 'old.backup'));
  expect(await rowsIn(school)).toMatchObject({ throttles: [expect.stringContaining('old')], refunds: [] });
});

test('a damaged or newer backup is refused by name, and nothing is written', async () => {
  await using school = await createSchool();
  const bytes = readFileSync(file);
  const edited = (from, to) => gzipSync(gunzipSync(bytes).toString().replace(from, to));
  const flipped = (at) => bytes.with(at, bytes.at(at) ^ 1);
  const before = readdirSync(school.folder);

  for (const [content, reason] of [
    [bytes.subarray(0, -20), 'is damaged'],
    [flipped(bytes.length >> 1), 'is damaged'],
    [flipped(-6), 'is damaged'],
    [edited('{"end":true}\n', ''), 'ends early'],
    [edited('"file":"keys/', '"file":"../'), 'an entry is not valid'],
    ['', 'is not a Vereda backup'],
    ['name,email', 'is not a Vereda backup'],
    [edited(`"${MIGRATION_NAMES.at(-1)}"`, '$&,"999-future"'), 'newer Vereda (999-future)'],
    [edited('"vereda":2', '"vereda":3'), 'newer Vereda (format 3)'],
  ]) {
    writeFileSync(`${file}.bad`, content);
    const { message } = await restoreBackup(school.workspace(), `${file}.bad`).catch((error) => error);
    expect(message).toContain('school.backup.bad: ');
    expect(message).toContain(reason);
  }
  expect([await rowsIn(school), readdirSync(school.folder)]).toEqual([{}, before]);
});

test('a restore refuses a database that has data, and a backup overwrites nothing', async () => {
  const workspace = source.workspace();
  await expect(restoreBackup(workspace, file)).rejects.toThrow(/already has data \(.*leads/);
  await expect(takeBackup(workspace, file)).rejects.toThrow('already exists');
  await expect(takeBackup(workspace, `${workspace.paths.mail}.backup`)).rejects.toThrow('inside DATA_DIR');
  await expect(takeBackup(workspace, source.file('x.backup'))).rejects.toThrow('inside countries/');
  for (const variables of [SQLITE, {}]) {
    await using empty = await createSchool(variables);
    await expect(takeBackup(empty.workspace(), `${file}.empty`)).rejects.toThrow('There is no school');
  }
});
