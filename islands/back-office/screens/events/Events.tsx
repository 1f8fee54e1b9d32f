import { Link, useNavigate, useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { AttendeeStatus } from '#src/contracts/events.ts';
import { eventCalls, type EventSummary } from '#src/contracts/events-admin.ts';
import { POLL_MS, useRead } from '../../api.ts';
import { count, moment } from '../../format.ts';
import { Action } from '../../parts/Action.tsx';
import { Badge, Heading, Loaded, Tabs } from '../../parts/display.tsx';
import { List } from '../../parts/List.tsx';
import { common, events as t } from '../../words.ts';
import { Attendees } from './Attendees.tsx';
import { Chat, Mutes } from './Chat.tsx';
import { Funnel } from './Funnel.tsx';
import { Mailings } from './Mailings.tsx';
import { Offer } from './Offer.tsx';
import { liveOffers, mailings } from './words.ts';

function Opinions({ slug }: { slug: string }): ReactNode {
  return (
    <List
      call={eventCalls.feedback}
      params={{ slug }}
      columns={[
        [t.opinion, ({ comment }) => <p className="font-normal whitespace-pre-line">{comment}</p>],
        [common.email, ({ email }) => email],
        [common.date, ({ createdAt }) => moment(createdAt)],
      ]}
    />
  );
}

const TONES = {
  upcoming: 'waiting',
  live: 'good',
  underWay: 'good',
  finished: 'plain',
  removed: 'bad',
} as const;

function Stage({ event: { stage, notice } }: { event: EventSummary }): ReactNode {
  return (
    <span className="inline-flex flex-wrap gap-1.5">
      <Badge tone={TONES[stage]}>{t[stage]}</Badge>
      {notice && <Badge tone="waiting">{t.notToldYet}</Badge>}
    </span>
  );
}

function Notice({ event }: { event: EventSummary }): ReactNode {
  if (!event.notice) return null;
  const { change, dueAt } = event.notice;
  const isForAll = change === 'removed' || change === 'backOn';
  return (
    <div className="box">
      <p>
        <b>{t[`${change}Notice`]}</b> {dueAt ? t.toldAt(moment(dueAt)) : t.toldLater}
      </p>
      <div className="actions">
        <Action
          label={t.tellNow}
          about={t[`${change}Notice`]}
          consequences={[
            t.peopleMailed(count(event.registered + (isForAll ? event.waitlisted : 0))),
            t.listStays,
          ]}
          call={eventCalls.sendNotice}
          params={{ slug: event.slug }}
          conflict={t.nothingToTell}
        />
      </div>
    </div>
  );
}

function OneEvent({ slug }: { slug: string }): ReactNode {
  const event = useRead(eventCalls.get, { params: { slug } }, { everyMs: POLL_MS });
  const attendees = (summary: EventSummary, status: AttendeeStatus): [string, ReactNode] => [
    `${t[status]} (${count(summary[status])})`,
    <Attendees event={summary} status={status} />,
  ];
  return (
    <Loaded read={event}>
      {({ data }) => (
        <>
          <div className="actions">
            <h2 className="mr-auto">{`${data.name} · ${moment(data.start)}`}</h2>
            <Stage event={data} />
            {data.stage !== 'removed' && (
              <a className="button-quiet" href={data.url} target="_blank">
                {t.openPage}
              </a>
            )}
          </div>
          <Notice event={data} />
          {data.stage !== 'upcoming' && <Funnel event={data} />}
          <Tabs
            of={{
              registered: attendees(data, 'registered'),
              ...((data.places ?? data.waitlisted > 0) && { waitlisted: attendees(data, 'waitlisted') }),
              cancelled: attendees(data, 'cancelled'),
              ...(data.stage !== 'removed' && { offer: [liveOffers.tab, <Offer slug={slug} />] }),
              mail: [mailings.tab, <Mailings event={data} />],
              feedback: [t.feedback, <Opinions slug={slug} />],
              ...(data.chat && {
                chat: [t.chat, <Chat slug={slug} />],
                mutes: [t.mutes, <Mutes slug={slug} />],
              }),
            }}
          />
        </>
      )}
    </Loaded>
  );
}

export function Events(): ReactNode {
  const [{ slug }, navigate] = [useParams({ strict: false }), useNavigate()];
  return (
    <>
      <Heading about={t.aboutEvents}>
        {slug && (
          <Link
            className="button-quiet"
            to="/events/{-$slug}/{-$tab}"
            params={{ slug: undefined, tab: undefined }}
            activeOptions={{ exact: true }}
          >
            {t.everyEvent}
          </Link>
        )}
      </Heading>
      {slug ? (
        <OneEvent key={slug} slug={slug} />
      ) : (
        <List
          call={eventCalls.list}
          query={{ urgentFirst: true }}
          empty={t.noEvents}
          onOpen={(event) => void navigate({ to: '/events/{-$slug}/{-$tab}', params: { slug: event.slug } })}
          columns={[
            [t.event, ({ name }) => name],
            [common.date, ({ start }) => moment(start)],
            [t.registered, ({ registered }) => count(registered)],
            [t.waitlisted, ({ waitlisted }) => count(waitlisted)],
            [t.freePlaces, ({ places }) => places && `${places.now} / ${places.total}`],
            [common.status, (event) => <Stage event={event} />],
          ]}
        />
      )}
    </>
  );
}
