import * as v from 'valibot';
import { Problem } from '#src/content/problems.ts';
import type { Role } from '#src/contracts/back-office.ts';
import { emailShapeField } from '#src/contracts/fields.ts';
import { TERMINAL_ACTOR } from '#src/contracts/staff.ts';
import { openDatabase } from '#src/server/db/open.ts';
import { Refusal } from '#src/server/http/refusal.ts';
import { createLog } from '#src/server/log.ts';
import type { Services } from '#src/server/services.ts';
import { record } from '#src/server/staff/audit.ts';
import { peopleByMember } from '#src/server/staff/hand-over.ts';
import { backOfficeUrl, LINK_DAYS, newLink } from '#src/server/staff/links.ts';
import { addMember, changeMember, findMember, hasStaff } from '#src/server/staff/members.ts';
import { mainCountry } from '#src/settings/countries.ts';
import type { Workspace } from '#src/settings/workspace.ts';

const LOOPBACK = /^(localhost|127\.[\d.]+|::1)$/;

/** For an address that is already a member's, this is also the way back in after a lost password. */
export async function addStaff(
  workspace: Workspace,
  typedEmail: string,
  { name, role }: { name?: string; role?: Role },
): Promise<void> {
  const { success, output } = v.safeParse(emailShapeField, typedEmail);
  if (!success) throw new Problem(`"${typedEmail}" is not an e-mail address`);
  const [email, now] = [output, new Date()];

  await using db = await openDatabase(workspace, createLog('error'));
  const known = await findMember(db, email);
  if (known && role) {
    const people = (await peopleByMember(db)).get(known.id);
    await changeMember(db, known, role, TERMINAL_ACTOR, now).catch((error: unknown) => {
      if (Refusal.from(error).code !== 'conflict') throw error;
      throw new Problem(`${email} is the only administrator. Add another before changing this role`);
    });
    if (people && role === 'editor')
      console.log(`People who had this consultant, and now have none: ${people}\n`);
  }
  const member = known
    ? await db
        .updateTable('staff')
        .set({ email, name })
        .where('id', '=', known.id)
        .returningAll()
        .executeTakeFirst()
    : role && (await addMember(db, { email, name: name ?? email, role }, now));
  if (!member)
    throw new Problem(`${email} is new, so it needs --role editor, consultant, manager or administrator`);

  const entry = { actor: TERMINAL_ACTOR, target: `${email} ${member.role}`, status: 201 };
  if (known && known.role !== member.role) await record(db, { ...entry, route: 'PATCH /staff/:id' }, now);
  await record(db, { ...entry, route: known ? 'POST /staff/:id/link' : 'POST /staff' }, now);
  const country = mainCountry(workspace);
  const link = await newLink(db, country, { staffId: member.id, madeBy: TERMINAL_ACTOR }, now);
  console.log(
    `${email} (${member.role}) sets a password at this link, once, within ${LINK_DAYS} days:\n\n  ${link}\n`,
  );
}

/** Where the back office is. A deployed server's output ends up in logs, so only a local one prints a secret. */
export async function backOfficeNotice({ db, now, workspace }: Services): Promise<string> {
  const { countries, environment } = workspace;
  const country = mainCountry(workspace);
  if (await hasStaff(db)) return `The back office is at ${backOfficeUrl(country)}`;

  const isLocal = LOOPBACK.test(environment.HOST) && Object.values(countries).every(({ domain }) => !domain);
  if (!isLocal) return 'The back office has no staff yet. Run: vereda staff add EMAIL --role administrator';
  const link = await newLink(db, country, { staffId: null, madeBy: TERMINAL_ACTOR }, now());
  return `Create the back office's first administrator at this one-time link:\n\n  ${link}`;
}
