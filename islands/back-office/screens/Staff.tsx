import type { ReactNode } from 'react';
import { ROLES, type Role } from '#src/contracts/back-office.ts';
import type { ListedMember } from '#src/contracts/staff.ts';
import { officeMessages } from '#src/i18n/messages/office.ts';
import { officeStaffMessages, roleConsequences } from '#src/i18n/messages/office-staff.ts';
import { Action } from '../parts/Action.tsx';
import { Badge, Heading, LinkToCopy, twoLines } from '../parts/display.tsx';
import { optionsOf, type FieldSpec } from '../parts/fields.tsx';
import { PagedTable } from '../parts/PagedTable.tsx';
import { $session, texts } from '../state.ts';

function roleField(): FieldSpec {
  return {
    name: 'role',
    label: texts(officeStaffMessages).role,
    options: optionsOf(ROLES, texts(officeMessages)),
  };
}

function showLink({ url }: { url: string }): ReactNode {
  return (
    <>
      <p>{texts(officeStaffMessages).sendLink}</p>
      <LinkToCopy url={url} label={texts(officeMessages).link} />
    </>
  );
}

function stateOf({ hasPassword, linkExpiresAt }: ListedMember): ReactNode {
  const t = texts(officeStaffMessages);
  if (hasPassword) return <Badge tone="good">{t.active}</Badge>;
  return linkExpiresAt ? (
    <Badge tone="waiting">{t.invited}</Badge>
  ) : (
    <Badge tone="bad">{t.linkExpired}</Badge>
  );
}

function MemberActions({ member }: { member: ListedMember }): ReactNode {
  const t = texts(officeStaffMessages);
  const who = `${member.name} (${member.email})`;
  const linksEnd = member.linksAtStake.length > 0 && t.linksEnd(member.linksAtStake.join(', '));
  return (
    <>
      {member.id !== $session.get()?.id && (
        <>
          <Action
            label={t.changeRole}
            about={who}
            call={`PATCH /staff/${member.id}`}
            fields={[{ ...roleField(), defaultValue: member.role }]}
            consequences={({ role = member.role }) =>
              role === member.role ? [] : [texts(roleConsequences)[role as Role], linksEnd]
            }
          />
          <Action
            label={t.remove}
            about={who}
            call={`DELETE /staff/${member.id}`}
            consequences={[t.losesAccess, linksEnd, t.staysInAudit]}
          />
        </>
      )}
      <Action
        label={t.newLink}
        about={`${who}. ${t.aboutNewLink}`}
        call={`POST /staff/${member.id}/link`}
        consequences={[member.linkExpiresAt && t.oldLinkEnds, member.hasPassword && t.passwordLasts]}
        result={showLink}
      />
    </>
  );
}

export function Staff(): ReactNode {
  const [common, t] = [texts(officeMessages), texts(officeStaffMessages)];
  return (
    <>
      <Heading screen="staff" about={t.aboutStaff}>
        <Action
          isMain
          label={t.invite}
          call="POST /staff"
          fields={[
            { name: 'name', label: common.name },
            { name: 'email', label: common.email, type: 'email' },
            roleField(),
          ]}
          conflict={t.alreadyMember}
          result={showLink}
        />
      </Heading>
      <PagedTable<ListedMember>
        path="/staff"
        columns={[
          [common.name, ({ name, email }) => twoLines(name, email)],
          [t.role, (member) => common[member.role]],
          [common.status, stateOf],
        ]}
        actions={(member) => <MemberActions member={member} />}
      />
    </>
  );
}
