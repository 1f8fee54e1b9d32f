/** A server starts on the settings in its files, and from then on takes those of each publish. */
import { COUNTRY_CODES, type CountryCode } from '#src/domain/countries.ts';
import { countriesOf } from '#src/settings/countries.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import { fallsToSandbox } from '../billing/providers/choose.ts';
import type { Log } from '../log.ts';
import { RECHECK_MS } from '../site/live-content.ts';
import { readPointer } from '../site/release.ts';
import { keptSettings } from './kept-settings.ts';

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
