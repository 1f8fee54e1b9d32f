import type { ReactNode } from 'react';
import type { Attendee, Feedback } from '#src/contracts/events-admin.ts';
import type { AttendeeStatus } from '#src/contracts/events.ts';
import { officeMessages } from '#src/i18n/messages/office.ts';
import { officeEventMessages } from '#src/i18n/messages/office-events.ts';
import { moment } from '../../format.ts';
import { Action } from '../../parts/Action.tsx';
import { Badge, phoneLink, twoLines } from '../../parts/display.tsx';
import { PagedTable } from '../../parts/PagedTable.tsx';
import { useFilters } from '../../parts/use-filters.tsx';
import { texts } from '../../state.ts';

interface Props {
  path: `/${string}`;
  status: AttendeeStatus;
  /** The event is still to come, so a place can be given up. */
  isAhead: boolean;
}

export function Attendees({ path, status, isAhead }: Props): ReactNode {
  const [common, t] = [texts(officeMessages), texts(officeEventMessages)];
  const [query, filters] = useFilters([
    { name: 'email', label: common.search, type: 'search', placeholder: t.emailHint },
  ]);
  return (
    <>
      {filters}
      <PagedTable<Attendee>
        path={`${path}/attendees`}
        query={{ ...query, status }}
        columns={[
          [common.name, ({ name, email }) => twoLines(name, email)],
          [common.status, ({ mustConfirm }) => mustConfirm && <Badge tone="waiting">{t.unconfirmed}</Badge>],
          [common.phone, ({ phone }) => phoneLink(phone)],
          [common.date, ({ createdAt }) => moment(createdAt)],
        ]}
        actions={({ id, name, email }) =>
          isAhead &&
          status !== 'cancelled' && (
            <Action
              label={t.cancelPlace}
              about={`${name} · ${email}`}
              consequences={[t.cancelIsMailed, status === 'registered' && t.placePassesOn]}
              call={`POST ${path}/attendees/${id}/cancel`}
            />
          )
        }
      />
    </>
  );
}

export function Opinions({ path }: { path: string }): ReactNode {
  const [common, t] = [texts(officeMessages), texts(officeEventMessages)];
  return (
    <PagedTable<Feedback>
      path={`${path}/feedback`}
      columns={[
        [t.opinion, ({ comment }) => <p className="font-normal whitespace-pre-line">{comment}</p>],
        [common.email, ({ email }) => email],
        [common.date, ({ createdAt }) => moment(createdAt)],
      ]}
    />
  );
}
