import type { ReactNode } from 'react';
import { libraryCalls, type FileUse, type LibraryFile } from '#src/contracts/library.ts';
import { useRead } from '../../api.ts';
import { Action } from '../../parts/Action.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { Badge, Loaded } from '../../parts/display.tsx';
import { library as t } from '../../words.ts';
import { PictureNotes } from './PictureNotes.tsx';

function Uses({ uses }: { uses: FileUse[] }): ReactNode {
  if (!uses.length) return <p className="text-sm text-muted">{t.unused}</p>;
  return (
    <ul className="grid gap-2 text-sm">
      {uses.map(({ collection, key, label, name, isDraft }) => (
        <li key={`${collection} ${key}`} className="actions">
          <a className="link py-1" href={`#content/${collection}/${encodeURIComponent(key)}`}>
            {name && name !== label ? `${label}: ${name}` : label}
          </a>
          {isDraft && <Badge tone="waiting">{t.draft}</Badge>}
        </li>
      ))}
    </ul>
  );
}

type Props = LibraryFile & {
  /** In the library. Over an entry's form, its links would lead away from the work. */
  withUses?: boolean;
  onClose: () => void;
};

export function FileDialog({ file, name, withUses, onClose }: Props): ReactNode {
  const details = useRead(libraryCalls.get, { query: { file } }, { once: true });
  return (
    <Dialog title={name.replace(/^./, (letter) => letter.toUpperCase())} onClose={onClose}>
      <Loaded read={details}>
        {({ data: { notes, uses, isDeletable } }) => (
          <>
            {notes && <PictureNotes file={file} notes={notes} onSaved={onClose} />}
            {withUses && (
              <section className="grid justify-items-start gap-3">
                <h3 className="w-full">{t.uses}</h3>
                <Uses uses={uses} />
                {isDeletable && (
                  <Action
                    label={t.delete}
                    call={libraryCalls.remove}
                    query={{ file }}
                    consequences={[t.deleting, t.deletingHistory]}
                    onDone={onClose}
                  />
                )}
              </section>
            )}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
