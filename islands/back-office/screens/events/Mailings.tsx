import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { TextField, Field } from '#islands/ui/Field.tsx';
import {
  MAILING_AUDIENCES,
  mailingCalls,
  MAX_MAILING,
  type Mailing,
  type MailingAudience,
  type MailingText,
} from '#src/contracts/event-mailings.ts';
import type { EventSummary } from '#src/contracts/events-admin.ts';
import { ask, explain, POLL_MS, useRead } from '../../api.ts';
import { count, moment } from '../../format.ts';
import { Action } from '../../parts/Action.tsx';
import { Loaded, Outcome, Problem } from '../../parts/display.tsx';
import { Control } from '../../parts/fields.tsx';
import { List } from '../../parts/List.tsx';
import { MailPreview } from '../../parts/MailPreview.tsx';
import { useKeptTyping } from '../../parts/use-kept-typing.ts';
import { common } from '../../words.ts';
import { mailings as t } from './words.ts';

const PROGRESS_MS = 5000;
const BLANK = { audience: 'registered' as MailingAudience, subject: '', text: '' };

function Preview({ slug, draft: { subject, text } }: { slug: string; draft: MailingText }): ReactNode {
  const body = { subject: subject.trim() || t.subject, text: text.trim() || t.text };
  const read = useRead(mailingCalls.preview, { params: { slug }, body }, { once: true });
  return (
    <Loaded read={read}>
      {({ data }) => <MailPreview words={t} subject={body.subject} html={data.html} />}
    </Loaded>
  );
}

function Writing({ event: { slug, stage, waitlisted } }: { event: EventSummary }): ReactNode {
  const { typed, settled, change } = useKeptTyping(`mailing ${slug}`, BLANK);
  const { audience, subject, text } = typed;
  const [outcome, setOutcome] = useState('');
  const params = { slug };
  const counted = useRead(mailingCalls.count, { params, query: { audience } }, { everyMs: POLL_MS });
  const reach = counted.isPlaceholderData ? undefined : counted.data?.data;
  const trial = useMutation({
    mutationFn: () => ask(mailingCalls.trial, { params, body: { subject, text } }),
    onSuccess: ({ data }) => setOutcome(t.tried(data.to)),
  });
  const audiences = MAILING_AUDIENCES.filter((each) =>
    each === 'waitlisted'
      ? waitlisted > 0 || audience === each
      : each === 'registered' || stage !== 'upcoming',
  );
  const sent = ({ data }: { data: Mailing }): void => {
    change({ subject: '', text: '' });
    setOutcome(t.accepted(moment(data.createdAt), count(data.recipients)));
  };

  return (
    <div className="box items-start lg:grid-cols-2 lg:gap-x-8">
      <div className="grid grid-cols-1 gap-4">
        <div>
          <h3 className="font-bold">{t.write}</h3>
          <p className="text-sm text-muted">{t.about}</p>
        </div>
        <div>
          <Control
            name="audience"
            spec={{ label: t.to, options: audiences.map((each) => [each, t[`${each}Audience`]]) }}
            value={audience}
            onChange={(chosen) => change({ audience: chosen as MailingAudience })}
          />
          <p role="status" className="mt-1.5 min-h-lh text-sm text-muted">
            {reach && (reach.recipients ? t.reach(count(reach.recipients)) : t.nobody)}{' '}
            {reach?.declined ? t.declined(count(reach.declined)) : ''}
          </p>
        </div>
        <TextField
          name="subject"
          label={t.subject}
          error={undefined}
          maxLength={MAX_MAILING.subject}
          autoComplete="off"
          value={subject}
          onChange={({ target }) => change({ subject: target.value })}
        />
        <Field name="text" label={t.text} error={undefined}>
          {(control) => (
            <textarea
              {...control}
              className="field block h-44"
              value={text}
              onChange={({ target }) => change({ text: target.value })}
            />
          )}
        </Field>
        {subject.trim() && text.trim() && (
          <div className="actions">
            {reach && reach.recipients > 0 && (
              <Action
                isMain
                label={t.send}
                about={`${t[`${audience}Audience`]} · ${subject}`}
                consequences={[t.reach(count(reach.recipients)), t.noWayBack]}
                call={mailingCalls.send}
                params={params}
                body={typed}
                onDone={sent}
              />
            )}
            <button
              type="button"
              className="button-quiet"
              aria-busy={trial.isPending}
              onClick={() => trial.isPending || trial.mutate()}
            >
              {t.tryIt}
            </button>
          </div>
        )}
        <Problem>{(trial.error ?? counted.error) && explain(trial.error ?? counted.error)}</Problem>
        <Outcome>{outcome}</Outcome>
      </div>
      <div className="grid grid-cols-1 gap-4">
        <h3 className="font-bold">{t.preview}</h3>
        <Preview slug={slug} draft={settled} />
      </div>
    </div>
  );
}

export function Mailings({ event }: { event: EventSummary }): ReactNode {
  return (
    <>
      <Writing event={event} />
      <h3 className="font-bold">{t.history}</h3>
      <List
        call={mailingCalls.list}
        params={{ slug: event.slug }}
        everyMs={PROGRESS_MS}
        empty={t.noneYet}
        columns={[
          [t.subject, ({ subject }) => subject],
          [t.to, ({ audience }) => t[`${audience}Audience`]],
          [
            t.recipients,
            ({ queued, waiting }) =>
              waiting ? t.progress(count(queued), count(queued + waiting)) : count(queued),
          ],
          [t.sentBy, ({ actor }) => actor],
          [common.date, ({ createdAt }) => moment(createdAt)],
        ]}
        detail={{
          title: ({ subject }) => subject,
          content: ({ text }) => <p className="whitespace-pre-line wrap-anywhere">{text}</p>,
        }}
      />
    </>
  );
}
