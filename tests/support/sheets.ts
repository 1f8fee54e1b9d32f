import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { COUNTRY_CODES } from '#src/domain/countries.ts';
import { createSchool } from './school.ts';

/** The sample school in only these countries. */
export async function createSchoolIn(codes) {
  const school = await createSchool();
  for (const code of COUNTRY_CODES) if (!codes.includes(code)) rmSync(school.file(`${code}.yaml`));
  return school;
}

export const csv = (...lines) => Buffer.from(lines.join('\r\n'));

/** The text of each content file, by its path. */
export function contentOf(school) {
  const folder = school.file('content');
  const names = readdirSync(folder, { recursive: true }).filter((name) => /\.(yaml|md)$/.test(name));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}
