import type { ReactNode } from 'react';
import { ROLES } from '#src/contracts/back-office.ts';
import type { StaffMember } from '#src/contracts/staff.ts';
import { officeMessages } from '#src/i18n/messages/office.ts';
import { officeStaffMessages } from '#src/i18n/messages/office-staff.ts';
import { Action } from '../parts/Action.tsx';
import { Badge, Heading, LinkToCopy, twoLines } from '../parts/display.tsx';
import { optionsOf, type FieldSpec } from '../parts/fields.tsx';
import { PagedTable } from '../parts/PagedTable.tsx';
import { $session, texts } from '../state.ts';

export function Staff(): ReactNode {
  const [common, t] = [texts(officeMessages), texts(officeStaffMessages)];
  const role: FieldSpec = { name: 'role', label: t.role, options: optionsOf(ROLES, common) };
  const showLink = ({ url }: { url: string }): ReactNode => (
    <>
      <p>{t.sendLink}</p>
      <LinkToCopy url={url} label={common.link} />
    </>
  );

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
            role,
          ]}
          conflict={t.alreadyMember}
          result={showLink}
        />
      </Heading>
      <PagedTable<StaffMember>
        path="/staff"
        columns={[
          [common.name, ({ name, email }) => twoLines(name, email)],
          [t.role, (member) => common[member.role]],
          [
            common.status,
            ({ hasPassword }) => (
              <Badge tone={hasPassword ? 'good' : 'waiting'}>{hasPassword ? t.active : t.invited}</Badge>
            ),
          ],
        ]}
        actions={(member) => (
          <>
            {member.id !== $session.get()?.id && (
              <>
                <Action
                  label={t.changeRole}
                  about={member.email}
                  call={`PATCH /staff/${member.id}`}
                  fields={[{ ...role, defaultValue: member.role }]}
                />
                <Action
                  label={t.remove}
                  about={t.aboutRemove(member.email)}
                  call={`DELETE /staff/${member.id}`}
                />
              </>
            )}
            <Action
              label={t.newLink}
              about={t.aboutNewLink(member.email)}
              call={`POST /staff/${member.id}/link`}
              result={showLink}
            />
          </>
        )}
      />
    </>
  );
}
