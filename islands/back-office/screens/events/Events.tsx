import type { ReactNode } from 'react';
import type { EventSummary } from '#src/contracts/events-admin.ts';
import { officeMessages } from '#src/i18n/messages/office.ts';
import { officeEventMessages } from '#src/i18n/messages/office-events.ts';
import { count, moment } from '../../format.ts';
import { Action } from '../../parts/Action.tsx';
import { Badge, Heading, Loaded } from '../../parts/display.tsx';
import { PagedTable } from '../../parts/PagedTable.tsx';
import { Tabs } from '../../parts/Tabs.tsx';
import { texts } from '../../state.ts';
import { usePlace } from '../../use-place.ts';
import { useResource } from '../../use-resource.ts';
import { Attendees, Opinions } from './Attendees.tsx';
import { Chat, Mutes } from './Chat.tsx';

const TONES = {
  upcoming: 'waiting',
  live: 'good',
  underWay: 'good',
  finished: 'plain',
  removed: 'bad',
} as const;

function Stage({ event: { stage, notice } }: { event: EventSummary }): ReactNode {
  const t = texts(officeEventMessages);
  return (
    <span className="inline-flex flex-wrap gap-1.5">
      <Badge tone={TONES[stage]}>{t[stage]}</Badge>
      {notice && <Badge tone="waiting">{t.notToldYet}</Badge>}
    </span>
  );
}

function Notice({ event, path }: { event: EventSummary; path: `/${string}` }): ReactNode {
  const t = texts(officeEventMessages);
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
          call={`POST ${path}/notice`}
          conflict={t.nothingToTell}
        />
      </div>
    </div>
  );
}

function OneEvent({ slug, tab }: { slug: string; tab: string | undefined }): ReactNode {
  const t = texts(officeEventMessages);
  const path = `/events/${encodeURIComponent(slug)}` as const;
  const event = useResource<{ data: EventSummary }>(path);
  const isAhead = !['finished', 'removed'].includes(event.reply?.data.stage ?? '');
  return (
    <Loaded resource={event}>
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
          <Notice event={data} path={path} />
          <Tabs
            base={`events/${slug}`}
            current={tab}
            tabs={{
              registered: [
                `${t.registered} (${count(data.registered)})`,
                <Attendees path={path} isAhead={isAhead} status="registered" />,
              ],
              waitlisted: [
                `${t.waitlisted} (${count(data.waitlisted)})`,
                <Attendees path={path} isAhead={isAhead} status="waitlisted" />,
              ],
              cancelled: [
                `${t.cancelled} (${count(data.cancelled)})`,
                <Attendees path={path} isAhead={isAhead} status="cancelled" />,
              ],
              feedback: [t.feedback, <Opinions path={path} />],
              ...(data.chat && {
                chat: [t.chat, <Chat path={`${path}/chat`} />],
                mutes: [t.mutes, <Mutes path={`${path}/chat`} />],
              }),
            }}
          />
        </>
      )}
    </Loaded>
  );
}

export function Events(): ReactNode {
  const [common, t] = [texts(officeMessages), texts(officeEventMessages)];
  const [, slug, tab] = usePlace();
  return (
    <>
      <Heading screen="events" about={t.aboutEvents}>
        {slug && (
          <a className="button-quiet" href="#events">
            {t.everyEvent}
          </a>
        )}
      </Heading>
      {slug ? (
        <OneEvent key={slug} slug={slug} tab={tab} />
      ) : (
        <PagedTable<EventSummary>
          path="/events"
          query={{ urgentFirst: 'true' }}
          empty={t.noEvents}
          onOpen={(event) => location.assign(`#events/${event.slug}`)}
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
