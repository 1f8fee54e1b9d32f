/** The fields of each of a page's blocks. */
import type { ReactNode } from 'react';
import { outlineOfBlock, type FieldOf } from '#src/domain/outline.ts';
import { asList } from '#src/domain/versions.ts';
import { valuesAt } from '../draft/edits.ts';
import { useDraft } from '../draft/use-draft.ts';
import { Fold } from './Fold.tsx';
import { marksOf, OwnNotes, type FieldProps } from './parts.tsx';

export function BlocksField({ field, Field, ...spot }: FieldProps<FieldOf<'blocks'>>): ReactNode {
  const blocks =
    valuesAt(useDraft().versions, spot)
      .map(asList)
      .find(({ length }) => length) ?? [];
  return (
    <div className="members" {...marksOf(spot)}>
      <h2>{field.label}</h2>
      {blocks.map((block, index) => {
        const own = outlineOfBlock(field, block);
        return (
          own && (
            <Fold key={index} title={own.label}>
              <Field
                field={{ ...field, ...own, type: 'group' }}
                path={[...spot.path, index]}
                countries={spot.countries}
                place={index + 1}
              />
            </Fold>
          )
        );
      })}
      <OwnNotes field={field} {...spot} />
    </div>
  );
}
