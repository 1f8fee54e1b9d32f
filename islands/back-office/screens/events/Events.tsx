import type { ReactNode } from 'react';
import type { EventSummary } from '#src/contracts/events-admin.ts';
import { officeMessages } from '#src/i18n/messages/office.ts';
import { officeEventMessages } from '#src/i18n/messages/office-events.ts';
import { count, moment } from '../../format.ts';
import { Badge, Heading, Loaded } from '../../parts/display.tsx';
import { PagedTable } from '../../parts/PagedTable.tsx';
import { Tabs } from '../../parts/Tabs.tsx';
import { texts } from '../../state.ts';
import { usePlace } from '../../use-place.ts';
import { useResource } from '../../use-resource.ts';
import { Attendees, Opinions } from './Attendees.tsx';
import { Chat, Mutes } from './Chat.tsx';

const TONES = { upcoming: 'waiting', started: 'good', ended: 'plain' } as const;

function OneEvent({ slug, tab }: { slug: string; tab: string | undefined }): ReactNode {
  const t = texts(officeEventMessages);
  const path = `/events/${encodeURIComponent(slug)}` as const;
  const event = useResource<{ data: EventSummary }>(path);
  return (
    <Loaded resource={event}>
      {({ data }) => (
        <>
          <div className="actions">
            <h2 className="mr-auto">{`${data.name} · ${moment(data.start)}`}</h2>
            <a className="button-quiet" href={data.url} target="_blank">
              {t.openPage}
            </a>
          </div>
          <Tabs
            base={`events/${slug}`}
            current={tab}
            tabs={{
              registered: [
                `${t.registered} (${count(data.registered)})`,
                <Attendees path={path} status="registered" />,
              ],
              waitlisted: [
                `${t.waitlisted} (${count(data.waitlisted)})`,
                <Attendees path={path} status="waitlisted" />,
              ],
              cancelled: [
                `${t.cancelled} (${count(data.cancelled)})`,
                <Attendees path={path} status="cancelled" />,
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
            [common.status, ({ status }) => <Badge tone={TONES[status]}>{t[status]}</Badge>],
          ]}
        />
      )}
    </>
  );
}
