/** Draws any field from its outline. */
import removeIcon from 'lucide-static/icons/trash-2.svg?raw';
import { useId, type ReactNode } from 'react';
import type { FieldOf } from '#src/domain/outline.ts';
import { isGroup, tidy, type Typed } from '#src/domain/versions.ts';
import { IconButton } from '../../../parts/display.tsx';
import { Picker, useNames } from '../controls/references.tsx';
import { changed, valuesAt } from '../draft/edits.ts';
import { useDraft } from '../draft/use-draft.ts';
import { entries, form as t } from '../words.ts';
import { BlocksField } from './blocks/BlocksField.tsx';
import { Fold } from './Fold.tsx';
import { ListField } from './ListField.tsx';
import { Clashes, marksOf, OwnNotes, type FieldProps } from './parts.tsx';
import { ValueField } from './ValueField.tsx';

function GroupField({ field, place, ...spot }: FieldProps<FieldOf<'group'>>): ReactNode {
  const id = useId();
  const isFilled = valuesAt(useDraft().versions, spot).some(tidy);
  const draw = (isAdvanced: boolean): ReactNode[] =>
    field.fields
      .filter((member) => member.isAdvanced === isAdvanced)
      .map((member) => (
        <Field
          key={member.name}
          field={member}
          path={[...spot.path, member.name]}
          countries={spot.countries}
        />
      ));
  const advanced = draw(true);
  const members = (
    <div className="members" {...marksOf(spot)}>
      {draw(false)}
      {advanced.length > 0 && <Fold title={entries.moreOptions}>{advanced}</Fold>}
      <OwnNotes field={field} {...spot} />
    </div>
  );

  if (place) return members;
  if (field.isOptional)
    return (
      <Fold title={field.label} startsOpen={isFilled}>
        <p className="text-sm text-muted">{field.help}</p>
        {members}
      </Fold>
    );
  return (
    <div className="entry-field" data-type="group" role="group" aria-labelledby={id}>
      <div>
        <span id={id}>{field.label}</span>
        <p>{field.help}</p>
      </div>
      {members}
    </div>
  );
}

/** Values for some entries of another collection, such as a sale's terms for single courses. */
function ByReferenceField({ field, ...spot }: FieldProps<FieldOf<'byReference'>>): ReactNode {
  const { versions, entry, edit } = useDraft();
  const id = useId();
  const groups = valuesAt(versions, spot).filter(isGroup);
  const keys = [
    ...new Set(groups.flatMap((group) => Object.keys(group).filter((key) => group[key] !== undefined))),
  ];
  const among = { collection: field.collection, countries: spot.countries };
  const nameOf = useNames(among, keys);
  const at = (key: string): typeof spot => ({ ...spot, path: [...spot.path, key] });
  const set = (key: string, value: Typed | undefined): void =>
    edit((now) => changed(now, at(key), () => value));
  return (
    <div className="entry-field" {...marksOf(spot)}>
      <div>
        <label htmlFor={id}>{field.label}</label>
        <p>{field.help}</p>
      </div>
      <ul className="items cards empty:hidden">
        {keys.map((key, index) => (
          <li key={key}>
            <Fold title={nameOf(key)} startsOpen={!valuesAt(entry.versions, at(key)).some(tidy)}>
              <Field field={field.item} {...at(key)} place={index + 1} />
            </Fold>
            <span className="tools">
              <IconButton
                svg={removeIcon}
                className="tool"
                label={t.removeItem(nameOf(key))}
                onClick={() => set(key, undefined)}
              />
            </span>
          </li>
        ))}
      </ul>
      <Picker among={among} input={{ id }} except={keys} onPick={(key) => set(key, {})} />
      <OwnNotes field={field} {...spot} />
    </div>
  );
}

export function Field({ field, path, countries, place }: Omit<FieldProps, 'Field'>): ReactNode {
  const props = { path, countries, place, Field };
  if (field.type === 'group') return <GroupField field={field} {...props} />;
  if (field.type === 'list') return <ListField field={field} {...props} />;
  if (field.type === 'blocks') return <BlocksField field={field} {...props} />;
  if (field.type === 'byReference') return <ByReferenceField field={field} {...props} />;
  if (field.type !== 'hidden') return <ValueField field={field} {...props} />;
  return (
    <div className="empty:hidden" {...marksOf(props)}>
      <Clashes field={field} {...props} />
    </div>
  );
}
