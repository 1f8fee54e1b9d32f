import { cpSync, existsSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Problem, shownPath } from '#src/content/problems.ts';
import { COUNTRY_CODES, isCountryCode, type CountryCode } from '#src/domain/countries.ts';
import { cleanLine } from '#src/domain/typed-text.ts';
import { isSample } from '#src/server/readiness/sample.ts';
import { readEnvironment } from '#src/settings/environment.ts';
import { packagePath, resolvePaths } from '#src/settings/paths.ts';
import { writeBlankSchool } from './blank-school.ts';
import { hasFiles, setSampleAside } from './set-aside.ts';

export interface InitOptions {
  blank?: boolean;
  countries?: string[];
  name?: string;
}

/** The database among them, with people's data, must never reach a repository. */
const UNTRACKED = ['node_modules/', '/.cache/', '/.data/', '/content-cache/', '/dist/', '.env'];
const CHOICES = `Choose among ${COUNTRY_CODES.join(', ')}, as in --countries br,co`;

function codesIn(typed: string[]): CountryCode[] {
  const codes: string[] =
    typed
      .join()
      .toLowerCase()
      .match(/[^\s,;]+/g) ?? [];
  const unknown = codes.find((code) => !isCountryCode(code));
  if (unknown) throw new Problem(`"${unknown}" is not a country that Vereda has. ${CHOICES}`);
  if (!codes.length) throw new Problem(`Say where the school sells. ${CHOICES}`);
  return COUNTRY_CODES.filter((code) => codes.includes(code));
}

function isTaken(folder: string): boolean {
  return existsSync(folder) && (!statSync(folder).isDirectory() || hasFiles(folder));
}

function copySample(folder: string, { countries, name }: InitOptions): string {
  if (name !== undefined)
    throw new Problem('--name goes with --blank. The sample has its name in school.yaml.');
  const codes = countries ? codesIn(countries) : COUNTRY_CODES;
  if (isTaken(folder)) throw new Problem(`${shownPath(folder)} already exists, and was left as it is.`);
  cpSync(packagePath('countries'), folder, { recursive: true });
  for (const code of COUNTRY_CODES)
    if (!codes.includes(code)) rmSync(join(folder, `${code}.yaml`), { force: true });
  return `The sample school is now in ${shownPath(folder)}. Edit it, then run "vereda start".`;
}

function startBlank(folder: string, { countries = [], name = '' }: InitOptions): string {
  const codes = codesIn(countries);
  if (isTaken(folder) && !isSample(join(folder, 'content'))) {
    throw new Problem(
      `${shownPath(folder)} has content that is not the sample's, and was left as it is. To start again, move it away first.`,
    );
  }
  const environment = readEnvironment();
  const aside = setSampleAside(folder, resolvePaths(environment, process.cwd()), environment);
  writeBlankSchool(folder, codes, cleanLine(name) || undefined);
  return [
    ...(aside
      ? [`What was here before, with any test orders and staff, is kept in ${shownPath(aside)}.`]
      : []),
    `A blank school for ${codes.join(', ')} is now in ${shownPath(folder)}.`,
    'Run "npx vereda start", and open the link that it prints to set the school up.',
  ].join('\n');
}

export function init(options: InitOptions): void {
  const folder = resolve(readEnvironment().COUNTRIES_DIR ?? 'countries');
  console.log((options.blank ? startBlank : copySample)(folder, options));
  if (!existsSync('.gitignore')) writeFileSync('.gitignore', `${UNTRACKED.join('\n')}\n`);
  console.log('"vereda check" lists what is left to do before production.');
}
