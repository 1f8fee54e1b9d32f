/** Where a sale stands, and the steps that change it. */
import { useState, type ReactNode } from 'react';
import { deskCalls, type Person } from '#src/contracts/desk.ts';
import { dayOf } from '#src/domain/days.ts';
import { LOST_REASONS, STAGES, type Stage } from '#src/domain/stages.ts';
import { countryFacts, shortDay, today as todayThere } from '../../format.ts';
import { Action } from '../../parts/Action.tsx';
import { Badge, type Tone } from '../../parts/display.tsx';
import { optionsOf } from '../../parts/fields.tsx';
import { billing, common } from '../../words.ts';
import { desk as t, lostReasons, stages } from './words.ts';

const TONES: Record<Stage, Tone> = {
  new: 'plain',
  contacted: 'plain',
  offered: 'waiting',
  won: 'good',
  lost: 'bad',
};

export function StageBadges({ stage, waitingSince }: Person): ReactNode {
  return (
    <span className="inline-flex flex-wrap gap-1">
      <Badge tone={TONES[stage]}>{stages[stage]}</Badge>{' '}
      {waitingSince && <Badge tone="waiting">{t.waiting}</Badge>}
    </span>
  );
}

export function NextStep({ text, at }: NonNullable<Person['nextStep']>): ReactNode {
  const [today] = useState(todayThere);
  const day = dayOf(at, countryFacts().timeZone);
  return (
    <span>
      {day === today ? <Badge tone="waiting">{t.today}</Badge> : <b>{shortDay(day)}</b>}{' '}
      {day < today && <Badge tone="bad">{t.overdue}</Badge>}{' '}
      <span className="block wrap-anywhere">{text}</span>
    </span>
  );
}

export function ChangeStage({ id, stage, lostReason }: Person): ReactNode {
  return (
    <Action
      label={t.changeStage}
      call={deskCalls.setStage}
      params={{ id }}
      fields={{
        stage: { label: t.stage, options: optionsOf(STAGES, stages), defaultValue: stage },
        reason: {
          label: t.reason,
          options: [['', t.chooseReason], ...optionsOf(LOST_REASONS, lostReasons)],
          defaultValue: lostReason ?? '',
          isShown: (typed) => typed.stage === 'lost',
        },
        note: { label: billing.optional(t.note), type: 'textarea' },
      }}
    />
  );
}

export function PlanStep({ id, nextStep, subject }: Person & { subject?: string }): ReactNode {
  return (
    <Action
      label={t.planStep}
      subject={subject}
      call={deskCalls.setNextStep}
      params={{ id }}
      fields={{
        text: { label: t.whatToDo, placeholder: t.stepHint, defaultValue: nextStep?.text },
        at: {
          label: common.date,
          type: 'date',
          defaultValue: nextStep ? dayOf(nextStep.at, countryFacts().timeZone) : '',
        },
      }}
    />
  );
}
