import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { createSchool } from './school.ts';

const OFFERED = ['data-analyst', 'sql-for-analysis', 'figma-basics'];

/** The sample school with three courses in Brazil, so that a snapshot takes a moment. */
export async function createSmallSchool(variables) {
  const school = await createSchool(variables);
  for (const key of readdirSync(school.file('content/courses'))) {
    if (!OFFERED.includes(key)) rmSync(school.file(`content/courses/${key}/pt-br.md`));
  }
  return school;
}

/** Changes or adds a file of a shared school until the running test ends. */
export function editForTest(school, path, change) {
  const file = school.file(path);
  const before = existsSync(file) ? readFileSync(file) : undefined;
  onTestFinished(() => (before ? writeFileSync(file, before) : rmSync(file)));

  const after = change(before?.toString());
  if (after === before?.toString()) throw new Error(`The edit leaves ${path} as it was`);
  school.write(path, after);
}

export const swap = (from, to) => (text) => text.replace(from, () => to);
