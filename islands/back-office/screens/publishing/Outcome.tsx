import type { ReactNode } from 'react';
import { PUBLISH_STAGES, type Publish, type PublishProblem } from '#src/contracts/publishing.ts';
import { officePublishingMessages } from '#src/i18n/messages/office-publishing.ts';
import { moment } from '../../format.ts';
import { Badge } from '../../parts/display.tsx';
import { $preferences, texts } from '../../state.ts';

const TONES = { queued: 'waiting', running: 'waiting', published: 'good', failed: 'bad' } as const;

/** A member of staff's name, or which of the server's own ways asked. */
export function requesterOf({ requestedBy }: Publish): string {
  const t = texts(officePublishingMessages);
  return { command: t.byCommand, start: t.byStart, webhook: t.byWebhook }[requestedBy] ?? requestedBy;
}

export function StatusBadge({ status }: Publish): ReactNode {
  return <Badge tone={TONES[status]}>{texts(officePublishingMessages)[status]}</Badge>;
}

export function Problems({ problems }: { problems: PublishProblem[] }): ReactNode {
  return problems.map(({ code, message, details }, index) => (
    <div key={index} className={code === 'warning' ? 'problem bg-sun-soft text-ink' : 'problem'}>
      {message[$preferences.get().locale]}
      <p className="mt-1 font-mono text-xs font-normal empty:hidden" lang="en">
        {details.join('\n')}
      </p>
    </div>
  ));
}

function Stages({ stage }: Publish): ReactNode {
  const t = texts(officePublishingMessages);
  const reached = stage ? PUBLISH_STAGES.indexOf(stage) : -1;
  return (
    <ol className="stages">
      {PUBLISH_STAGES.filter((each) => each !== 'deploy' || stage === 'deploy').map((each, index) => (
        <li key={each} data-done={index < reached} aria-current={index === reached ? 'step' : undefined}>
          {index === reached && <span className="spinner size-4" />}
          {t[each]}
        </li>
      ))}
    </ol>
  );
}

/** How far a publish has come, or how it ended. */
export function Outcome({ publish }: { publish: Publish }): ReactNode {
  const t = texts(officePublishingMessages);
  return (
    <>
      <p role="status" className="actions text-sm text-muted">
        <StatusBadge {...publish} />
        {t[publish.kind]} · {moment(publish.finishedAt ?? publish.requestedAt)} · {requesterOf(publish)}
      </p>
      {!publish.finishedAt && <Stages {...publish} />}
      <Problems problems={publish.problems} />
    </>
  );
}
