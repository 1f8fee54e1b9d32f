import { Kysely } from 'kysely';
import { Migrator } from 'kysely/migration';
import { messageOf, Problem } from '#src/content/problems.ts';
import type { Premises, Workspace } from '#src/settings/workspace.ts';
import type { Log } from '../log.ts';
import * as firstRelease from './migrations/010-first-release.ts';
import * as provenAddresses from './migrations/011-proven-addresses.ts';
import * as outboxExpiry from './migrations/012-outbox-expiry.ts';
import * as refunds from './migrations/013-refunds.ts';
import * as promoUses from './migrations/014-promo-uses.ts';
import * as consent from './migrations/015-consent.ts';
import * as eventPlaces from './migrations/016-event-places.ts';
import * as auditDetails from './migrations/017-audit-details.ts';
import * as study from './migrations/018-study.ts';
import * as studentPage from './migrations/019-student-page.ts';
import * as refundRequests from './migrations/020-refund-requests.ts';
import * as drafts from './migrations/021-drafts.ts';
import * as batches from './migrations/022-batches.ts';
import * as previewLinks from './migrations/023-preview-links.ts';
import * as answers from './migrations/025-answers.ts';
import * as experiments from './migrations/026-experiments.ts';
import * as people from './migrations/027-people.ts';
import * as consultants from './migrations/028-consultants.ts';
import * as followUps from './migrations/029-follow-ups.ts';
import * as attendance from './migrations/030-attendance.ts';
import * as campaigns from './migrations/031-campaigns.ts';
import * as cookieRefusals from './migrations/032-cookie-refusals.ts';
import { postgres } from './postgres.ts';
import { sqlite } from './sqlite.ts';
import type { Database, Tables } from './tables.ts';

/** The first release recorded these names too, and Kysely refuses a database with names that it lacks. */
const EARLIER_NAMES =
  '001-leads 002-outbox 003-accounts 004-billing 005-events 006-chat 007-publishing 008-staff 009-large-amounts';

/** What a released migration leaves behind never changes; a change is a new one. */
const MIGRATIONS = {
  ...Object.fromEntries(EARLIER_NAMES.split(' ').map((name) => [name, { up: () => Promise.resolve() }])),
  '010-mail-kinds': firstRelease,
  '011-proven-addresses': provenAddresses,
  '012-outbox-expiry': outboxExpiry,
  '013-refunds': refunds,
  '014-promo-uses': promoUses,
  '015-consent': consent,
  '016-event-places': eventPlaces,
  '017-audit-details': auditDetails,
  '018-study': study,
  '019-student-page': studentPage,
  '020-refund-requests': refundRequests,
  '021-drafts': drafts,
  '022-batches': batches,
  '023-preview-links': previewLinks,
  '025-answers': answers,
  '026-experiments': experiments,
  '027-people': people,
  '028-consultants': consultants,
  '029-follow-ups': followUps,
  '030-attendance': attendance,
  '031-campaigns': campaigns,
  '032-cookie-refusals': cookieRefusals,
};

export const MIGRATION_NAMES = Object.keys(MIGRATIONS);

/** The database as it is. A patient connection has no time limits, for work on whole tables. */
export function connect<Schema = Tables>(
  { environment, paths }: Premises,
  log: Log,
  { isPatient = false } = {},
): Kysely<Schema> {
  const { DATABASE_URL } = environment;
  return new Kysely<Schema>({
    dialect: DATABASE_URL ? postgres(DATABASE_URL, log, { isPatient }) : sqlite(paths.database),
  });
}

/** Runs the migrations that are due, or only those up to `last`. Servers that start together take turns. */
export async function migrate<Schema>(db: Kysely<Schema>, last?: string): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: () => Promise.resolve(MIGRATIONS) } });
  const { error } = await (last ? migrator.migrateTo(last) : migrator.migrateToLatest());
  if (error) throw new Problem(`The database could not be opened: ${messageOf(error)}`, { cause: error });
}

export async function openDatabase(workspace: Workspace, log: Log): Promise<Database> {
  const patient = connect(workspace, log, { isPatient: true });
  await migrate(patient).finally(() => patient.destroy());
  return connect(workspace, log);
}
