import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { contentCalls } from '#src/contracts/content.ts';
import type { Outline } from '#src/domain/outline.ts';
import { Action } from '../../../parts/Action.tsx';
import { common } from '../../../words.ts';
import { CONTENT_PATH } from '../Top.tsx';
import { entries as t } from '../words.ts';
import { usePageStart } from './page-start.tsx';

type Named = Pick<Outline, 'name' | 'label'>;

export const addLabel = ({ label }: Named): string => t.add(label.toLowerCase());

/** Asks for a name, and opens the new entry's form. */
export function Add({ to }: { to: Named }): ReactNode {
  const navigate = useNavigate();
  const pageFields = usePageStart();
  return (
    <Action
      isMain
      label={addLabel(to)}
      about={t.aboutAdd}
      call={contentCalls.create}
      params={{ collection: to.name }}
      fields={{
        name: {
          label: common.name,
          render: ({ onChange, ...input }) => (
            <input
              {...input}
              className="field"
              autoComplete="off"
              data-first
              onChange={({ target }) => onChange(target.value)}
            />
          ),
        },
        ...(to.name === 'pages' && pageFields),
      }}
      onDone={({ data: { key } }) =>
        void navigate({ to: CONTENT_PATH, params: { collection: to.name, key } })
      }
    />
  );
}
