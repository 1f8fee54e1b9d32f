import { shownPath } from '#src/content/problems.ts';
import { urlBuilder } from '#src/routing/urls.ts';
import { startServer } from '#src/server/start.ts';
import { faultsOf, keepAsLastGood } from '#src/settings/countries.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import { backOfficeNotice } from './staff.ts';

/** Resolves at the first SIGINT or SIGTERM. Later ones are ignored: npm repeats a terminal's. */
export function untilStopped(): Promise<void> {
  return new Promise((resolve) => {
    process.on('SIGINT', () => resolve()).on('SIGTERM', () => resolve());
  });
}

export async function serve(workspace: Workspace): Promise<void> {
  const server = await startServer(workspace);
  const stopped = untilStopped();

  keepAsLastGood(workspace.paths, workspace.countries);
  for (const fault of faultsOf(workspace))
    console.error(
      `\n${fault}\nUntil this is mended, the last good settings stand in, and that site cannot be published.`,
    );

  if (!workspace.environment.SMTP_URL) {
    console.log(
      `\nSMTP_URL is not set, so mail is not sent: it is kept in ${shownPath(workspace.paths.mail)}.`,
    );
  }
  const names = new Intl.DisplayNames('en', { type: 'region' });
  console.log('\nVereda is serving:\n');
  for (const { code, origin, locale } of Object.values(workspace.countries)) {
    console.log(
      `  ${(names.of(code.toUpperCase()) ?? code).padEnd(10)} ${origin}${urlBuilder(locale)('home')}`,
    );
  }
  console.log(`\n${await backOfficeNotice(server.services)}\n`);

  await stopped;
  await server.stop();
  server.services.log.info('stopped');
}
