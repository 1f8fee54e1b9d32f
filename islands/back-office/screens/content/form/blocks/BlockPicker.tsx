import type { ReactNode } from 'react';
import type { BlockOutline } from '#src/domain/outline.ts';
import { Dialog } from '../../../../parts/Dialog.tsx';
import { Control } from '../../../../parts/fields.tsx';
import { blocks as t } from '../../words.ts';
import { Sketch } from './Sketch.tsx';

interface Props {
  types: BlockOutline[];
  /** The list has one already, and can have no more. */
  isTaken: (type: BlockOutline) => boolean;
  /** Of the blocks that the list has. */
  names: string[];
  place: number;
  onPlace: (place: number) => void;
  onPick: (type: BlockOutline) => void;
  onClose: () => void;
}

/** Asks which block to add, and where. */
export function BlockPicker({ types, isTaken, names, place, onPlace, onPick, onClose }: Props): ReactNode {
  const options = [t.atTop, ...names.map(t.after)].map((label, index) => [String(index), label] as const);
  return (
    <Dialog title={t.add} onClose={onClose}>
      {names.length > 0 && (
        <div className="max-w-sm">
          <Control
            name="place"
            spec={{ label: t.place, options }}
            value={String(place)}
            onChange={(index) => onPlace(Number(index))}
          />
        </div>
      )}
      <ul className="sketches">
        {types.map((type, index) => (
          <li key={type.name}>
            <button
              type="button"
              data-first={index ? undefined : ''}
              disabled={isTaken(type)}
              onClick={() => onPick(type)}
            >
              <Sketch of={type.name} />
              <span>
                <b>{type.label}</b> <small>{isTaken(type) ? t.onlyOne : type.help}</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
