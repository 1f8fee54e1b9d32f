import type { ReactNode } from 'react';
import { settings } from '#src/browser/settings.ts';
import type { OwnEvent } from '#src/contracts/student-page.ts';
import { briefMomentOf } from '#src/domain/event-times.ts';
import { Empty, Facts, Section, t } from './parts.tsx';
import type { Account } from './use-account.ts';

export function Courses({ account, browsePath }: { account: Account; browsePath?: string }): ReactNode {
  const courses = account.courses.map(
    (course) =>
      account.coursesAbroad.find(({ id }) => id === course.id) ?? {
        ...course,
        pageUrl: course.pagePath,
        country: undefined,
      },
  );
  return (
    <Section id="courses" title={t.courses}>
      {courses.length ? (
        <ul className="account-list">
          {courses.map(({ id, name, studyUrl, pageUrl, country }) => (
            <li key={id}>
              <div>
                <h3>
                  {pageUrl ? (
                    <a href={pageUrl} className="hover:underline">
                      {name}
                    </a>
                  ) : (
                    name
                  )}
                </h3>
                <Facts country={country} of={[!studyUrl && t.willBeInTouch]} />
              </div>
              {studyUrl && (
                <a href={studyUrl} className="button" aria-label={`${t.study}: ${name}`}>
                  {t.study}
                </a>
              )}
            </li>
          ))}
        </ul>
      ) : (
        <Empty text={t.noCourses} href={browsePath} action={t.browseCourses} />
      )}
    </Section>
  );
}

function stateOf({
  stage,
  status,
  url,
}: OwnEvent): 'finished' | 'calledOff' | 'waitlisted' | 'live' | 'registered' {
  if (stage === 'finished') return stage;
  if (!url) return 'calledOff';
  if (status === 'waitlisted') return status;
  return stage === 'live' ? stage : 'registered';
}

function EventRow({ event }: { event: OwnEvent }): ReactNode {
  const { name, start, timeZone, country, url, hasRecording } = event;
  const state = stateOf(event);
  const action = state === 'finished' && hasRecording ? t.watchRecording : t.openEvent;
  return (
    <li>
      <div>
        <p className="account-state" data-state={state}>
          {t[state]}
        </p>
        <h3>{name}</h3>
        <Facts country={country} of={[briefMomentOf(start, { language: settings.locale, timeZone })]} />
      </div>
      {url && (
        <a
          href={url}
          className={state === 'live' ? 'button' : 'button-quiet'}
          aria-label={`${action}: ${name}`}
        >
          {action}
        </a>
      )}
    </li>
  );
}

export function Events({
  events,
  browsePath,
}: {
  events: OwnEvent[];
  browsePath: string | undefined;
}): ReactNode {
  return (
    <Section id="events" title={t.events}>
      {events.length ? (
        <ul className="account-list">
          {events.map((event) => (
            <EventRow key={`${event.country} ${event.id}`} event={event} />
          ))}
        </ul>
      ) : (
        <Empty text={t.noEvents} href={browsePath} action={t.browseEvents} />
      )}
    </Section>
  );
}
