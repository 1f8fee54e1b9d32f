/** A server starts on the settings in its files, and from then on takes those of each publish. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { readJsonFile } from '#src/build/files.ts';
import { COUNTRY_CODES, type CountryCode } from '#src/domain/countries.ts';
import { countriesOf, withOrigin } from '#src/settings/countries.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import { fallsToSandbox } from '../billing/providers/choose.ts';
import type { Log } from '../log.ts';
import { RECHECK_MS } from '../site/live-content.ts';
import { readPointer } from '../site/release.ts';

/** Apart from the release's record, which staff are shown: an endpoint's address may hold a key. */
function settingsFile({ paths }: Workspace, code: CountryCode, release: string): string {
  return join(paths.releases(code), `${release}.settings.json`);
}

export function keepSettings(workspace: Workspace, settings: CountrySettings, release: string): void {
  writeFileAtomic.sync(settingsFile(workspace, settings.code, release), JSON.stringify(settings), {
    mode: 0o600,
  });
}

/** Undefined for a release from before they were kept. */
export function keptSettings(
  workspace: Workspace,
  code: CountryCode,
  release: string,
): CountrySettings | undefined {
  const file = settingsFile(workspace, code, release);
  return existsSync(file) ? withOrigin(readJsonFile(file), workspace.environment.PORT) : undefined;
}

/** Read `countries` at each use. A rollback leaves them alone, since it takes back only pages and content. */
export function followingPublishes(workspace: Workspace, log: Log): Workspace {
  const { paths, environment } = workspace;
  let { countries } = workspace;
  let checkedAt = -Infinity;
  const seen = new Map<CountryCode, string>();

  function follow(code: CountryCode): void {
    const [last] = readPointer(paths.releases(code)).kept;
    const [before, now] = [seen.get(code), JSON.stringify(last ?? {})];
    const next = last && before && before !== now && keptSettings(workspace, code, last.id);
    seen.set(code, now);
    if (!next) return;
    if (fallsToSandbox(environment, countries[code], next))
      log.error({ country: code }, 'published settings not taken: they would turn real payments into tests');
    else countries = countriesOf(Object.values({ ...countries, [code]: next }));
  }

  function followAll(): void {
    if (performance.now() - checkedAt < RECHECK_MS) return;
    for (const code of COUNTRY_CODES) {
      try {
        follow(code);
      } catch (err) {
        log.error({ err, country: code }, 'published settings unreadable; keeping those in memory');
      }
    }
    checkedAt = performance.now();
  }

  followAll();
  return {
    ...workspace,
    get countries() {
      followAll();
      return countries;
    },
  };
}
