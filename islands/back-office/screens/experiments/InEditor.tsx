/** What the editor's forms have of tests. */
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { experimentCalls } from '#src/contracts/experiments.ts';
import { GOALS } from '#src/domain/experiments.ts';
import { useRead } from '../../api.ts';
import { countryFacts } from '../../format.ts';
import { Caution, Loaded } from '../../parts/display.tsx';
import { Form } from '../../parts/Form.tsx';
import { useDraft } from '../content/draft/use-draft.ts';
import type { StepProps } from '../content/steps/dialogs.tsx';
import { t } from './words.ts';

export function AddVariant({ entry, onCancel, onDone }: StepProps): ReactNode {
  const tested = useRead(experimentCalls.ofEntry, { params: { collection: 'pages', key: entry.key } });
  const goals = GOALS.map((goal) => [goal, t[`${goal}Goal`]] as const);
  return (
    <Loaded read={tested}>
      {({ data: { goal, isRunning } }) => (
        <>
          <p className="text-muted">{t.aboutVariant(entry.title)}</p>
          {!goal && <p className="text-muted">{t.aboutGoal}</p>}
          <Caution>{countryFacts().isOnStaticHost ? t.staticHost : isRunning && t.isTested}</Caution>
          <Form
            call={experimentCalls.addVariant}
            label={t.createVariant}
            fields={{ goal: !goal && { label: t.goal, options: goals } }}
            body={{ page: entry.key }}
            onCancel={onCancel}
            onDone={({ data }) => onDone({ copy: data.key, copyIn: 'variants' })}
          />
        </>
      )}
    </Loaded>
  );
}

export function TestNotice(): ReactNode {
  const tested = useRead(experimentCalls.ofEntry, { params: useDraft().params });
  return (
    tested.data?.data.isRunning && (
      <Caution>
        {t.isTested}{' '}
        <Link className="link" to="/experiments">
          {t.seeResults}
        </Link>
      </Caution>
    )
  );
}
