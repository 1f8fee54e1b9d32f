import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { publishFiles } from '../support/hand-made-site.ts';
import { publishingOf, until } from '../support/publishing.ts';
import { codesOf, homeOf, schoolWithSilentCms } from '../support/silent-cms.ts';

test('a rollback is live at once, cancels what would undo it, and is deployed whole', async () => {
  const DEPLOY_COMMAND_MX = 'cp -r "$VEREDA_SITE" "cdn-$VEREDA_COUNTRY"';
  await using school = await schoolWithSilentCms({ DEPLOY_COMMAND_MX });
  await school.start();
  const mexico = publishingOf(school, 'mx');
  const running = await mexico.request();
  await school.cms.asked;
  const waiting = await mexico.request();

  const rollback = await mexico.rollBack();
  expect(await homeOf(school)).toBe('first');
  for (const { id } of [running, waiting]) expect(codesOf(await mexico.ended(id))).toEqual(['cancelled']);

  expect(await mexico.ended(rollback.id)).toMatchObject({
    kind: 'rollback',
    status: 'published',
    problems: [],
  });
  const uploaded = (path) => readFileSync(join(school.folder, 'cdn-mx', path), 'utf8');
  expect(['index.html', '_redirects', '_astro/a.js', '_astro/b.js'].map(uploaded)).toEqual([
    'first',
    '/a /b 301',
    '',
    '',
  ]);
});

test.each([
  ['echo the token has expired >&2; exit 3', ['the token has expired', 'exit status: 3']],
  ['echo uploading; sleep 600', ['uploading', 'exit status: none, as it was stopped']],
])('a deploy that fails (%s) says why, and the release stays live', async (DEPLOY_COMMAND_MX, details) => {
  await using school = await schoolWithSilentCms({ DEPLOY_COMMAND_MX, PUBLISH_TIMEOUT_SECONDS: '1' });
  await school.start();
  const mexico = publishingOf(school, 'mx');
  const { id } = await mexico.rollBack();
  expect(await mexico.ended(id)).toMatchObject({
    status: 'published',
    problems: [{ code: 'deploy', details }],
  });
  expect(await homeOf(school)).toBe('first');
});

test('a rollback goes to a kept release only, and never by default to one that was rolled back', async () => {
  await using school = await schoolWithSilentCms();
  await school.start();
  const mexico = publishingOf(school, 'mx');
  const [second, first] = await mexico.call('/releases');
  expect([second.isLive, first.isLive]).toEqual([true, false]);

  await mexico.rollBack();
  for (const json of [{}, { release: '../current' }]) {
    expect((await school.admin('mx', '/publishing/rollback', { json })).status).toBe(404);
  }
  await publishFiles(school, 'mx', { 'index.html': 'third' });
  await until(async () => (await homeOf(school)) === 'third');
  expect((await mexico.rollBack()).release).toBe(first.id);

  await mexico.rollBack({ release: second.id });
  expect(await homeOf(school)).toBe('second');
});

test('the audit log says which version was restored, whether it was named or not', async () => {
  await using school = await schoolWithSilentCms();
  await school.start();
  const mexico = publishingOf(school, 'mx');
  const [second, first] = await mexico.call('/releases');
  const audited = async () =>
    (await school.admin('mx', '/audit')).json().data.map(({ details }) => details.version);

  await mexico.rollBack();
  expect(await audited()).toEqual([first.createdAt]);
  await mexico.rollBack({ release: second.id });
  expect((await audited()).sort()).toEqual([first.createdAt, second.createdAt]);
  expect((await school.admin('mx', '/publishing/releases/current/changes')).status).toBe(404);
});
