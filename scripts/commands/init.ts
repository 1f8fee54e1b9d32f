import { cpSync, existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Problem, shownPath } from '#src/content/problems.ts';
import { readEnvironment } from '#src/settings/environment.ts';
import { packagePath } from '#src/settings/paths.ts';

/** The database among them, with people's data, must never reach a repository. */
const UNTRACKED = ['node_modules/', '/.cache/', '/.data/', '/content-cache/', '/dist/', '.env'];

export function init(): void {
  const countries = resolve(readEnvironment().COUNTRIES_DIR ?? 'countries');
  const found = statSync(countries, { throwIfNoEntry: false });
  if (found && (!found.isDirectory() || readdirSync(countries).length)) {
    throw new Problem(`${shownPath(countries)} already exists, and was left as it is.`);
  }
  cpSync(packagePath('countries'), countries, { recursive: true });
  if (!existsSync('.gitignore')) writeFileSync('.gitignore', `${UNTRACKED.join('\n')}\n`);
  console.log(
    `The sample school is now in ${shownPath(countries)}. Edit it, then run "vereda start".\n` +
      '"vereda check" lists what is left to do before production.',
  );
}
