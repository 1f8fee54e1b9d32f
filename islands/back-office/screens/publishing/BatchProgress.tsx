import type { ReactNode } from 'react';
import { batchCalls, type Batch } from '#src/contracts/batches.ts';
import { publishingCalls } from '#src/contracts/publishing.ts';
import { inWords, moment } from '../../format.ts';
import { Action } from '../../parts/Action.tsx';
import { Badge } from '../../parts/display.tsx';
import { tick } from '../../parts/fields.tsx';
import { batches as t, countries, publishing } from '../../words.ts';
import { personOf } from './DraftList.tsx';
import { Stages } from './History.tsx';
import { EntryLink, Problems } from './Problems.tsx';

export const POLL_MS = 1500;

const TONES = {
  ...({ checking: 'waiting', publishing: 'waiting', scheduled: 'plain' } as const),
  ...({ published: 'good', failed: 'bad', cancelled: 'plain' } as const),
};

export function isUnderWay({ status }: Batch): boolean {
  return status === 'checking' || status === 'publishing';
}

export function namesOf({ entries, total }: Batch): string {
  const names = entries.map(({ name }) => name);
  return total > names.length ? t.andMore(names.join(', '), total - names.length) : inWords(names);
}

function Site({ country, publish, url }: Batch['sites'][number]): ReactNode {
  if (!publish) return null;
  const hasShrunk = publish.problems.some(({ code }) => code === 'shrunk');
  return (
    <div className="grid grid-cols-1 gap-2 border-t border-line pt-3">
      <div className="actions">
        <b className="mr-auto">{countries[country]}</b>
        {publish.status === 'queued' && <span className="text-sm text-muted">{publishing.queued}</span>}
        {publish.status === 'published' && (
          <a className="button" href={url} target="_blank" aria-label={`${t.seePage}: ${countries[country]}`}>
            {t.seePage}
          </a>
        )}
        {publish.status === 'failed' && (
          <Action
            label={t.tryAgain}
            subject={countries[country]}
            about={publishing.aboutPublishNow(countries[country])}
            call={publishingCalls.publish}
            query={{ country }}
            fields={{ allowShrink: hasShrunk && { label: publishing.allowShrink, ...tick } }}
          />
        )}
      </div>
      {publish.status === 'running' && <Stages {...publish} />}
      <Problems problems={publish.problems} />
    </div>
  );
}

/** How far some drafts have come, and the way on from there. */
export function BatchProgress({ batch, children }: { batch: Batch; children?: ReactNode }): ReactNode {
  const { id, status, schedule, isWritten, sites, entries } = batch;
  const facts = [
    schedule && t.dueAt(moment(schedule.at, schedule.clock), countries[schedule.clock]),
    !isWritten &&
      sites.length > 0 &&
      `${t.where}: ${inWords(sites.map(({ country }) => countries[country]))}`,
    personOf(batch.requestedBy),
  ];
  const advice = [
    status === 'scheduled' && t.asScheduled,
    status === 'published' && !sites.length && t.onlySaved,
    status === 'failed' && (isWritten ? t.savedNotLive : t.draftsStay),
  ].find(Boolean);
  return (
    <div className="grid grid-cols-1 gap-3">
      <div role="status" className="grid gap-1 wrap-anywhere">
        <p className="actions gap-y-1">
          <Badge tone={TONES[status]}>{t[status]}</Badge>
          {status === 'checking' && <span className="spinner size-4" />}
          <b>{namesOf(batch)}</b>
        </p>
        <p className="text-sm text-muted">{facts.filter(Boolean).join(' · ')}</p>
        {advice && <p className="text-sm">{advice}</p>}
      </div>
      <Problems problems={batch.problems} />
      {sites.map((site) => (
        <Site key={site.country} {...site} />
      ))}
      <div className="actions">
        {status === 'failed' &&
          isWritten &&
          entries.map((entry) => (
            <EntryLink key={entry.collection + entry.key} entry={entry} className="link text-sm">
              {`${t.mend}: ${entry.name}`}
            </EntryLink>
          ))}
        {schedule && !isWritten && (status === 'scheduled' || status === 'checking') && (
          <Action label={t.cancel} consequences={[t.cancelKeeps]} call={batchCalls.cancel} params={{ id }} />
        )}
        {children}
      </div>
    </div>
  );
}
