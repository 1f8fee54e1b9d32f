import { useEffect, type ReactNode } from 'react';
import type { Paged } from '#src/contracts/back-office.ts';
import type { Publish } from '#src/contracts/publishing.ts';
import { countryNames } from '#src/i18n/messages/countries.ts';
import { officePublishingMessages } from '#src/i18n/messages/office-publishing.ts';
import { countryFacts } from '../../format.ts';
import { Heading, Loaded } from '../../parts/display.tsx';
import { Tabs } from '../../parts/Tabs.tsx';
import { $preferences, refresh, texts } from '../../state.ts';
import { usePlace } from '../../use-place.ts';
import { useResource } from '../../use-resource.ts';
import { Changes } from './Changes.tsx';
import { History, Releases } from './History.tsx';
import { Outcome } from './Outcome.tsx';

const POLL_MS = 1500;

export function Publishing(): ReactNode {
  const t = texts(officePublishingMessages);
  const [, tab] = usePlace();
  const recent = useResource<Paged<Publish>>('/publishing/publishes', { limit: 2 }, { everyMs: POLL_MS });
  // One may be waiting behind the one that runs.
  const latest = recent.reply?.data.find(({ status }) => status === 'running') ?? recent.reply?.data[0];
  // The history and the releases move with it.
  useEffect(refresh, [latest?.id, latest?.status]);

  return (
    <>
      <Heading screen="publishing" about={t.aboutPublishing(texts(countryNames)[$preferences.get().country])}>
        <a className="button-quiet" href={countryFacts().origin} target="_blank">
          {t.openSite}
        </a>
      </Heading>
      <Loaded resource={recent}>
        {() => (
          <>
            {latest && (
              <section className="box">
                <h2>{t.latest}</h2>
                <Outcome publish={latest} />
              </section>
            )}
            {(!latest || latest.finishedAt) && <Changes key={latest?.id} />}
          </>
        )}
      </Loaded>
      <Tabs
        base="publishing"
        current={tab}
        tabs={{ releases: [t.releases, <Releases />], history: [t.history, <History />] }}
      />
    </>
  );
}
