/** Two servers with one database and one DATA_DIR, and each its own countries/. */
import { execFile } from 'node:child_process';
import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import { readSnapshot } from '#src/content/store.ts';
import { BATCH_JOB } from '#src/server/publishing/batches/routes.ts';
import { packagePath } from '#src/settings/paths.ts';
import { editorOf } from '../support/drafts.ts';
import { createSchool } from '../support/school.ts';
import { swap } from '../support/small-school.ts';

const COURSE = 'content/courses/seo';
let time = Date.parse('2031-03-01T12:00:00Z');
const one = await createSchool({}, ['br']);
const shared = { DATA_DIR: join(one.folder, '.data'), DATABASE_URL: one.environment.DATABASE_URL };
const other = await createSchool(shared, ['br']);
const servers = [];
for (const school of [one, other]) servers.push((await school.start({ now: () => new Date(time) })).services);
afterAll(async () => {
  for (const school of [other, one]) await school[Symbol.asyncDispose]();
});

const [first, second] = [editorOf(one.admin), editorOf(other.admin)];
const runJobs = () => Promise.all(servers.map(({ jobs }) => jobs.run(BATCH_JOB)));
const filesOf = (school) => ['course.yaml', 'pt-br.md'].map((name) => school.read(`${COURSE}/${name}`));

/** As a deploy from git would, that was made before any publish. */
function redeploy(school) {
  cpSync(packagePath('countries', COURSE), school.file(COURSE), { recursive: true });
  rmSync(school.file('published.txt'));
}

test('what each server publishes at the same moment reaches both folders', async () => {
  await first.save('courses/seo', { br: { name: 'Do primeiro', price: '1290' } });
  await second.save('courses/devops', { br: { name: 'Do segundo' } });
  const batches = await Promise.all([first.publish(['courses/seo']), second.publish(['courses/devops'])]);
  expect(batches.map(({ status }) => status)).toEqual(['published', 'published']);

  for (const editor of [first, second]) {
    expect((await editor.open('courses/seo')).published.br.name).toBe('Do primeiro');
    expect((await editor.open('courses/devops')).published.br.name).toBe('Do segundo');
  }
  expect(filesOf(other)).toEqual(filesOf(one));
  expect(other.read('published.txt')).toMatch(/^2 /m);
});

test('a set time publishes once, though both servers see it come', async () => {
  await second.save('courses/seo', { br: { name: 'Agendado', price: '990' } });
  await second.publish(['courses/seo'], { at: '02/03/2031 10:00' });
  time = Date.parse('2031-03-03');
  await runJobs();
  await runJobs();
  const history = await first.ask('/publishing/history');
  expect(history.map(({ number }) => number)).toEqual([3, 2, 1]);
  expect(filesOf(one)[1]).toContain('Agendado');
  expect(filesOf(other)).toEqual(filesOf(one));
});

test('a crash between the commit and the last file is finished by the next start', async () => {
  const [facts, words] = filesOf(other);
  await other.stop();
  // It died with one of the entry's two files written, the marker not, and the lock still its own.
  redeploy(other);
  other.write(`${COURSE}/course.yaml`, facts);
  const lock = {
    folder: 'countries',
    holder: 'the dead',
    held_until: new Date(Date.now() + 500).toISOString(),
  };
  await servers[0].db.insertInto('file_locks').values(lock).execute();

  const env = Object.fromEntries(Object.entries(other.environment).filter(([, value]) => value));
  await promisify(execFile)(process.execPath, [packagePath('scripts/cli.ts'), 'snapshot'], {
    cwd: other.folder,
    env,
  });
  const { courses } = await readSnapshot(other.workspace().paths.snapshot('br'));
  expect(courses.map(({ name }) => name)).toContain('Agendado');
  expect(filesOf(other)).toEqual([facts, words]);
  expect((await first.review()).drafts).toEqual([]);
  servers[1] = (await other.start({ now: () => new Date(time) })).services;
});

test('an older copy keeps its hand edits, and one that a publish replaces is kept as a clash', async () => {
  redeploy(other);
  other.edit(`${COURSE}/pt-br.md`, swap(/^name: .*/m, 'name: Do git'));
  other.edit(`${COURSE}/course.yaml`, swap('duration: 3', 'duration: 5'));
  expect(await second.open('courses/seo')).toMatchObject({
    published: { br: { name: 'Agendado', price: 'R$\u00a0990', duration: '5' } },
    clashes: [{ path: ['br', 'name'], other: 'Do git' }],
  });
  expect((await first.review()).drafts).toMatchObject([{ savedBy: 'files', problems: [{ code: 'entry' }] }]);
});

test('a server whose files cannot catch up builds nothing from them', async () => {
  await one.stop();
  redeploy(other);
  other.write(`${COURSE}/course.yaml`, 'broken: [');
  const { id } = await second.ask('/publishing/publishes', { json: {} });
  await expect
    .poll(() => second.ask(`/publishing/publishes/${id}`), { timeout: 30_000 })
    .toMatchObject({ status: 'failed', problems: [{ code: 'content' }] });
  expect(existsSync(other.file('published.txt'))).toBe(false);
});
