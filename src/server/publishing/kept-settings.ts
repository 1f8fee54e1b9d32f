/** The settings that each release was built with. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { readJsonFile } from '#src/build/files.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import { withOrigin } from '#src/settings/countries.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Workspace } from '#src/settings/workspace.ts';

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
