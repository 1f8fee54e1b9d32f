import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { QueryOf } from '#src/contracts/call.ts';
import type { AttendeeStatus } from '#src/contracts/events.ts';
import { eventCalls, type Attendee, type EventSummary } from '#src/contracts/events-admin.ts';
import { ask, explain, queryClient, readFile } from '../../api.ts';
import { csvDelimiter, moment } from '../../format.ts';
import { Action, Download } from '../../parts/Action.tsx';
import { Badge, phoneLink, Problem, twoLines } from '../../parts/display.tsx';
import { allOr } from '../../parts/fields.tsx';
import { List, searchBox, useFilters } from '../../parts/List.tsx';
import { common, events as t } from '../../words.ts';

/** For the door of an in-person event, and for a room elsewhere that keeps a list of its own. */
function CameBox({ slug, attendee: { id, name, cameAt } }: { slug: string; attendee: Attendee }): ReactNode {
  const { mutate, isPending, variables, error } = useMutation({
    mutationFn: (came: boolean) => ask(eventCalls.markCame, { params: { slug, id }, body: { came } }),
    // Awaited, so that the box does not go back while the list is read again.
    onSettled: () => queryClient.invalidateQueries({ queryKey: ['followed'] }),
    scope: { id },
  });
  return (
    <span>
      <label className="choice choice-l">
        <input
          type="checkbox"
          aria-label={`${t.came}: ${name}`}
          checked={isPending ? variables : cameAt !== null}
          onChange={({ target }) => mutate(target.checked)}
        />
      </label>
      <Problem>{error && explain(error)}</Problem>
    </span>
  );
}

export function Attendees({ event, status }: { event: EventSummary; status: AttendeeStatus }): ReactNode {
  const { slug, stage, online } = event;
  const isAhead = stage !== 'finished' && stage !== 'removed';
  // A venue's doors open before the start.
  const showsCame = !online || stage !== 'upcoming';
  const filters = useFilters({
    email: searchBox(t.emailHint),
    ...(showsCame && {
      came: { label: t.came, options: allOr(['true', 'false'], { true: common.yes, false: common.no }) },
    }),
  });
  const query = { ...filters.values, status, delimiter: csvDelimiter() } as QueryOf<
    typeof eventCalls.attendeesCsv
  >;
  const attendance = (attendee: Attendee): ReactNode =>
    attendee.minutesPresent ? (
      twoLines(
        <span className="whitespace-nowrap">{t.forMinutes(attendee.minutesPresent)}</span>,
        attendee.sawOfferAt && t.sawOffer,
      )
    ) : (
      <CameBox slug={slug} attendee={attendee} />
    );

  return (
    <>
      <List
        call={eventCalls.attendees}
        params={{ slug }}
        filters={filters}
        query={{ status }}
        columns={[
          [common.name, ({ name, email }) => twoLines(name, email)],
          ...(showsCame ? [[t.came, attendance] satisfies [string, unknown]] : []),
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
              call={eventCalls.cancelAttendee}
              params={{ slug, id }}
            />
          )
        }
      />
      {event[status] > 0 && (
        <div className="actions">
          <Download
            file={() => readFile(eventCalls.attendeesCsv, { params: { slug }, query })}
            name={`${slug}.csv`}
            label={common.exportCsv}
          />
        </div>
      )}
    </>
  );
}
