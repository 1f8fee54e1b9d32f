import { rmSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readSnapshot } from '#src/content/store.ts';
import { runTask } from '#src/server/publishing/run-task.ts';
import { createSmallSchool, swap } from '../support/small-school.ts';

const COURSE = 'content/courses/data-analyst';

test('an entry that was read before shows each later change to its files or its school', async () => {
  await using school = await createSmallSchool();
  // Files that were saved a moment ago are never remembered.
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 60_000 });
  onTestFinished(() => vi.useRealTimers());
  const analyst = async () =>
    (await school.snapshot('br')).courses.find(({ slug }) => slug === 'analista-de-dados');
  school.edit(`${COURSE}/pt-br.md`, swap(/^name: .*/m, 'name: Dados na {school}'));
  expect((await analyst()).price).toBe(598_800);

  school.edit(`${COURSE}/course.yaml`, swap('br: 5988', 'br: 6000'));
  expect((await analyst()).price).toBe(600_000);
  school.set('content/school.yaml', { name: 'Trilha' });
  expect((await analyst()).name).toBe('Dados na Trilha');
  school.write(`${COURSE}/pt_BR.md`, '');
  await expect(analyst()).rejects.toThrow('must be named pt-br.md');
  for (const name of ['pt_BR.md', 'pt-br.md']) rmSync(school.file(`${COURSE}/${name}`));
  expect(await analyst()).toBeUndefined();
}, 60_000);

test('a snapshot from what another process remembered is the same as one from the files', async () => {
  await using school = await createSmallSchool();
  const workspace = school.workspace();
  const snapshot = async () => {
    expect(await runTask(workspace, 'br', 'snapshot')).toEqual({ result: true, findings: [] });
    return readSnapshot(workspace.paths.snapshot('br'));
  };
  const fromFiles = await snapshot();
  await pause(2000);
  await snapshot();
  expect(await snapshot()).toEqual(fromFiles);
}, 60_000);
