/** The menu of what can be done to an entry as a whole, in its row and in its form. */
import { Menu, MenuButton, MenuItem, MenuItems } from '@headlessui/react';
import { useNavigate } from '@tanstack/react-router';
import moreIcon from 'lucide-static/icons/ellipsis.svg?raw';
import { use, useRef, useState, type ReactNode } from 'react';
import { Dialog } from '../../../parts/Dialog.tsx';
import { Icon } from '../../../parts/display.tsx';
import { AddVariant } from '../../experiments/InEditor.tsx';
import { DraftContext } from '../draft/use-draft.ts';
import { CONTENT_PATH } from '../Top.tsx';
import { entries as t } from '../words.ts';
import { Discard, Duplicate, Hide, Keep, Remove, Unhide, type StepProps } from './dialogs.tsx';

const DIALOGS = {
  duplicate: Duplicate,
  addVariant: AddVariant,
  hide: Hide,
  unhide: Unhide,
  discard: Discard,
  remove: Remove,
  keep: Keep,
};
type Step = keyof typeof DIALOGS;

interface Props extends Pick<StepProps, 'outline' | 'entry'> {
  /** Steps that ask nothing. */
  quick?: [label: string, take: () => void][];
}

export function Steps({ outline, entry, quick = [] }: Props): ReactNode {
  const [draft, navigate] = [use(DraftContext), useNavigate()];
  const [step, setStep] = useState<Step>();
  const button = useRef<HTMLButtonElement>(null);
  const { state, isSwitchedOff } = entry;
  const stays = state !== 'removal';
  const isOffered: Record<Step, unknown> = {
    duplicate: !outline.isSingle,
    addVariant: stays && outline.name === 'pages',
    hide: stays && outline.switchField && !isSwitchedOff,
    unhide: stays && outline.switchField && isSwitchedOff,
    discard: draft && state === 'changed',
    remove: stays && outline.isRemovable,
    keep: !stays,
  };
  const asking = (Object.keys(DIALOGS) as Step[]).filter((each) => isOffered[each]);

  async function open(chosen: Step): Promise<void> {
    // The step is taken on the server's draft, which must first have all that was typed.
    await draft?.sync();
    setStep(chosen);
  }

  function close(): void {
    setStep(undefined);
    requestAnimationFrame(() => button.current?.focus());
  }

  const finish: StepProps['onDone'] = ({ copy, copyIn, isGone } = {}) => {
    const collection = copyIn ?? (outline.isSingle ? undefined : outline.name);
    close();
    if (copy ?? (isGone && draft)) void navigate({ to: CONTENT_PATH, params: { collection, key: copy } });
    else void draft?.sync();
  };

  const Asking = step && DIALOGS[step];
  const items = [...quick, ...asking.map((each) => [t[each], () => void open(each)] as const)];
  return (
    <>
      {items.length > 0 && (
        <Menu as="div" className={draft ? 'sm:relative' : 'relative flex-none'}>
          <MenuButton
            ref={button}
            className={draft ? 'icon-button' : 'tool'}
            aria-label={draft ? t.more : t.moreFor(entry.title)}
          >
            <Icon svg={moreIcon} />
          </MenuButton>
          <MenuItems modal={false} className="options absolute top-full right-0 w-56 max-sm:mr-2">
            {items.map(([label, take]) => (
              <MenuItem key={label} as="button" type="button" className="option" onClick={take}>
                {label}
              </MenuItem>
            ))}
          </MenuItems>
        </Menu>
      )}
      {step && Asking && (
        <Dialog title={t[step]} onClose={close}>
          <Asking
            {...{ outline, entry }}
            params={{ collection: outline.name, key: entry.key }}
            onCancel={close}
            onDone={finish}
          />
        </Dialog>
      )}
    </>
  );
}
