import { watch } from 'node:fs';
import { dev as astroDev } from 'astro';
import { astroEnvironment, astroProject } from '#src/build/astro-process.ts';
import { messageOf } from '#src/content/problems.ts';
import { PREVIEW_PATH } from '#src/contracts/preview.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import { urlBuilder } from '#src/routing/urls.ts';
import { startServer } from '#src/server/start.ts';
import { countryOf, mainCountry } from '#src/settings/countries.ts';
import { openWorkspace, type Workspace } from '#src/settings/workspace.ts';
import { untilStopped } from './serve.ts';
import { snapshot } from './snapshot.ts';

const SAVE_PAUSE_MS = 200;

/** Takes a new snapshot after each save. Astro sees it change and reloads the page. */
function followContent(folder: string, code: CountryCode): () => void {
  let pause: NodeJS.Timeout | undefined;
  let queue = Promise.resolve();
  const refresh = (): void => {
    queue = queue
      .then(() => snapshot(openWorkspace(), [code]))
      .catch((error: unknown) => console.error(messageOf(error)));
  };
  const watcher = watch(folder, { recursive: true }, () => {
    clearTimeout(pause);
    pause = setTimeout(refresh, SAVE_PAUSE_MS);
  });
  return () => watcher.close();
}

export async function dev(workspace: Workspace, wanted?: CountryCode): Promise<void> {
  const { code, locale } = wanted ? countryOf(workspace, wanted) : mainCountry(workspace);
  const { HOST, PORT } = workspace.environment;
  await snapshot(workspace, [code], { skipCurrent: true });
  const api = await startServer(workspace, { port: 0, isDevelopment: true });
  const stopFollowing = followContent(workspace.paths.countries, code);

  const { VEREDA_COUNTRY, ASTRO_TELEMETRY_DISABLED } = astroEnvironment(workspace, code);
  Object.assign(process.env, { VEREDA_COUNTRY, ASTRO_TELEMETRY_DISABLED });
  // Here Astro serves /admin, and gives it no proof. So the API takes its calls as a program's.
  const headers = { host: `${code}.localhost:${PORT}`, 'sec-fetch-site': 'none' };
  const toApi = { target: `http://${HOST}:${api.port}`, headers };
  const site = await astroDev({
    ...astroProject(workspace, code),
    logLevel: 'warn',
    server: { host: HOST, port: PORT },
    vite: { server: { strictPort: true, proxy: { '/api/': toApi, [`${PREVIEW_PATH}/`]: toApi } } },
  });
  console.log(`\nDeveloping http://${code}.localhost:${PORT}${urlBuilder(locale)('home')}\n`);

  await untilStopped();
  stopFollowing();
  await Promise.all([site.stop(), api.stop()]);
}
