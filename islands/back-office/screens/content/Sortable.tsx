/** A list whose rows are moved by a handle, with a pointer or the keyboard. */
import {
  closestCenter,
  DndContext,
  KeyboardSensor,
  PointerSensor,
  useSensor,
  useSensors,
  type Announcements,
  type Over,
} from '@dnd-kit/core';
import {
  SortableContext,
  sortableKeyboardCoordinates,
  useSortable,
  verticalListSortingStrategy,
} from '@dnd-kit/sortable';
import gripIcon from 'lucide-static/icons/grip-vertical.svg?raw';
import { useState, type ReactNode } from 'react';
import { IconButton } from '../../parts/display.tsx';
import { entries as t } from './words.ts';

export { arrayMove as moved } from '@dnd-kit/sortable';

const BY_POINTER = { activationConstraint: { distance: 4 } };
const BY_KEYBOARD = { coordinateGetter: sortableKeyboardCoordinates, scrollBehavior: 'auto' } as const;

/** Items have no names, so these numbers move with them and keep each row's inputs its own. No row has `fresh`. */
export function useRows(count: number): { rows: number[]; fresh: number; setRows: (rows: number[]) => void } {
  const [known, setRows] = useState<number[]>([]);
  const unused = Math.max(-1, ...known) + 1;
  const rows = Array.from({ length: count }, (_, index) => known[index] ?? unused + index);
  return { rows, fresh: unused + count, setRows };
}

interface SortableProps {
  ids: string[];
  className: string;
  onMove: (from: number, to: number) => void;
  children: ReactNode;
}

export function Sortable({ ids, className, onMove, children }: SortableProps): ReactNode {
  const sensors = useSensors(useSensor(PointerSensor, BY_POINTER), useSensor(KeyboardSensor, BY_KEYBOARD));
  const indexOf = ({ id }: Pick<Over, 'id'>): number => ids.indexOf(String(id));
  const announcements: Announcements = {
    onDragStart: ({ active }) => t.atPlace(indexOf(active) + 1, ids.length),
    onDragOver: ({ over }) => (over ? t.atPlace(indexOf(over) + 1, ids.length) : undefined),
    onDragEnd: ({ over }) => (over ? t.dropped(indexOf(over) + 1) : t.notMoved),
    onDragCancel: () => t.notMoved,
  };
  if (!ids.length) return null;
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      accessibility={{ announcements, screenReaderInstructions: { draggable: t.howToMove } }}
      onDragEnd={({ active, over }) =>
        over && over.id !== active.id && onMove(indexOf(active), indexOf(over))
      }
    >
      <SortableContext items={ids} strategy={verticalListSortingStrategy}>
        <ul className={className}>{children}</ul>
      </SortableContext>
    </DndContext>
  );
}

interface RowProps {
  id: string;
  title: string;
  /** It has no handle. */
  isFixed?: boolean;
  children: ReactNode;
}

export function SortableRow({ id, title, isFixed = false, children }: RowProps): ReactNode {
  const { attributes, listeners, setNodeRef, setActivatorNodeRef, transform, transition, isDragging } =
    useSortable({
      id,
      disabled: { draggable: isFixed, droppable: isFixed },
      attributes: { roleDescription: t.sortable },
    });
  const style = { transform: transform ? `translateY(${transform.y}px)` : undefined, transition };
  return (
    <li ref={setNodeRef} style={style} data-dragged={isDragging || undefined}>
      {!isFixed && (
        <IconButton
          ref={setActivatorNodeRef}
          svg={gripIcon}
          label={t.move(title)}
          className="tool handle"
          {...attributes}
          {...listeners}
        />
      )}
      {children}
    </li>
  );
}
