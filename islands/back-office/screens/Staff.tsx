import type { ReactNode } from 'react';
import { ROLES, type Role } from '#src/contracts/back-office.ts';
import { staffCalls, type ListedMember } from '#src/contracts/staff.ts';
import { count } from '../format.ts';
import { Action } from '../parts/Action.tsx';
import { Badge, Heading, LinkToCopy, twoLines } from '../parts/display.tsx';
import { optionsOf, type FieldSpec } from '../parts/fields.tsx';
import { List } from '../parts/List.tsx';
import { $session } from '../state.ts';
import { common, roleChanges, staff as t } from '../words.ts';

function roleField(defaultValue?: Role): FieldSpec {
  return {
    label: t.role,
    options: optionsOf(ROLES, common),
    defaultValue,
  };
}

function showLink({ data }: { data: { url: string } }): ReactNode {
  return (
    <>
      <p>{t.sendLink}</p>
      <LinkToCopy url={data.url} label={common.link} />
    </>
  );
}

function stateOf({ hasPassword, linkExpiresAt }: ListedMember): ReactNode {
  if (hasPassword) return <Badge tone="good">{t.active}</Badge>;
  return linkExpiresAt ? (
    <Badge tone="waiting">{t.invited}</Badge>
  ) : (
    <Badge tone="bad">{t.linkExpired}</Badge>
  );
}

function MemberActions({ member }: { member: ListedMember }): ReactNode {
  const who = `${member.name} (${member.email})`;
  const params = { id: member.id };
  const linksEnd = member.linksAtStake.length > 0 && t.linksEnd(member.linksAtStake.join(', '));
  const hasPeople = member.people > 0;
  const peopleFreed = hasPeople && t.peopleFreed(count(member.people));
  const peopleKept = hasPeople && t.peopleKept(count(member.people));
  return (
    <>
      {member.id !== $session.get()?.id && (
        <>
          <Action
            label={t.changeRole}
            about={who}
            call={staffCalls.changeRole}
            params={params}
            fields={{ role: roleField(member.role) }}
            consequences={({ role = member.role }) =>
              role === member.role
                ? []
                : [roleChanges[role as Role], role === 'editor' ? peopleFreed : peopleKept, linksEnd]
            }
          />
          <Action
            label={t.remove}
            about={who}
            call={staffCalls.remove}
            params={params}
            consequences={[t.losesAccess, peopleFreed, linksEnd, t.staysInAudit]}
          />
        </>
      )}
      <Action
        label={t.newLink}
        about={`${who}. ${t.aboutNewLink}`}
        call={staffCalls.newLink}
        params={params}
        consequences={[member.linkExpiresAt && t.oldLinkEnds, member.hasPassword && t.passwordLasts]}
        result={showLink}
      />
    </>
  );
}

export function Staff(): ReactNode {
  return (
    <>
      <Heading about={t.aboutStaff}>
        <Action
          isMain
          label={t.invite}
          call={staffCalls.invite}
          fields={{
            name: { label: common.name },
            email: { label: common.email, type: 'email' },
            role: roleField(),
          }}
          conflict={t.alreadyMember}
          result={showLink}
        />
      </Heading>
      <List
        call={staffCalls.list}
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
