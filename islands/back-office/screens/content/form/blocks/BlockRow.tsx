/** One block: its name, first words and state, and its fields while it is open. */
import { Menu, MenuButton, MenuItem, MenuItems } from '@headlessui/react';
import foldIcon from 'lucide-static/icons/chevron-down.svg?raw';
import moreIcon from 'lucide-static/icons/ellipsis.svg?raw';
import type { MouseEvent, ReactNode } from 'react';
import { localeOf } from '#src/domain/countries.ts';
import { outlineOfBlock, type FieldOf } from '#src/domain/outline.ts';
import { typedAt, type Typed, type VersionPath } from '#src/domain/versions.ts';
import { Badge, Icon } from '../../../../parts/display.tsx';
import { $preferences } from '../../../../state.ts';
import { isAt, valuesAt } from '../../draft/edits.ts';
import { useDraft } from '../../draft/use-draft.ts';
import { blocks as t, entries, form } from '../../words.ts';
import { countriesIn } from '../audiences.ts';
import { marksOf, type FieldProps } from '../parts.tsx';
import { titleOf, useSubject } from '../title-of.ts';
import { Sketch } from './Sketch.tsx';

export type Step = [label: string, take: () => void];

export const isHidden = (block: Typed | undefined): boolean => typedAt(block, ['hidden']) === 'true';

/** The menu of a row near the foot of the screen would open below it. */
const bringIntoView = (menu: HTMLElement | null): void => void menu?.scrollIntoView({ block: 'nearest' });

interface Props extends FieldProps<FieldOf<'blocks'>> {
  name: string;
  isOpen: boolean;
  onToggle: () => void;
  steps: Step[];
}

export function BlockRow({ field, Field, name, isOpen, onToggle, steps, ...spot }: Props): ReactNode {
  const { versions, mistakes, clashes } = useDraft();
  const isOwn = ({ code }: (typeof spot.countries)[number]): number =>
    Number(localeOf(code) === $preferences.get().locale);
  const values = valuesAt(versions, {
    ...spot,
    countries: spot.countries.toSorted((a, b) => isOwn(b) - isOwn(a)),
  });
  const type = outlineOfBlock(field, values[0]);
  const hiding = spot.countries.filter(({ code }) => isHidden(typedAt(versions[code], spot.path)));
  const isEverywhere = hiding.length === spot.countries.length;
  // The menu hides it everywhere. Only a file that hides it in some countries needs their switches.
  const fields =
    type?.fields.filter((each) => each.name !== 'hidden' || (hiding.length && !isEverywhere)) ?? [];
  const group = { ...field, type: 'group', label: name, fields } as const;

  const subject = useSubject(fields, values[0], spot.countries);

  const isInside = ({ path }: { path: VersionPath }): boolean =>
    isAt(spot, path.slice(0, spot.path.length + 1));
  const pending = new Set(
    mistakes.filter(isInside).map(({ path, message }) => String([path.slice(1), message])),
  );

  function toggle({ currentTarget }: MouseEvent<HTMLElement>): void {
    onToggle();
    // The block that closes may have stood above it. One that was opened for its field is shown there.
    requestAnimationFrame(
      () => currentTarget === document.activeElement && currentTarget.scrollIntoView({ block: 'nearest' }),
    );
  }

  return (
    <div
      className="block-row"
      data-open={isOpen || undefined}
      data-hidden={isEverywhere || undefined}
      {...marksOf(spot)}
    >
      <div>
        <button type="button" className="block-opener" aria-expanded={isOpen} onClick={toggle}>
          <Sketch of={type?.name} />
          <span>
            <span className="actions gap-y-0.5">
              <b>{name}</b>
              {hiding.length > 0 && (
                <Badge tone="plain">{isEverywhere ? t.hidden : t.hiddenIn(countriesIn(hiding))}</Badge>
              )}
              {pending.size > 0 && <Badge tone="waiting">{form.pending(pending.size)}</Badge>}
              {clashes.some(isInside) && <Badge tone="bad">{t.twoVersions}</Badge>}
            </span>
            <small>
              {[titleOf(group, values), subject].find((words) => words && words !== type?.label) ??
                type?.help}
            </small>
          </span>
          <Icon svg={foldIcon} />
        </button>
        <Menu as="div" className="relative flex-none">
          <MenuButton className="tool block-menu" aria-label={entries.moreFor(name)}>
            <Icon svg={moreIcon} />
          </MenuButton>
          <MenuItems
            ref={bringIntoView}
            modal={false}
            className="options absolute top-full right-0 w-56 scroll-mb-2"
          >
            {steps.map(([label, take]) => (
              <MenuItem key={label} as="button" type="button" className="option" onClick={take}>
                {label}
              </MenuItem>
            ))}
          </MenuItems>
        </Menu>
      </div>
      {isOpen && (
        <div role="group" aria-label={name}>
          <Field field={group} {...spot} place={1} />
        </div>
      )}
    </div>
  );
}
