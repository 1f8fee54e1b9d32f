/** Stays in sight above the form: whether it is saved, what keeps it from being published, and its buttons. */
import type { ReactNode } from 'react';
import { fieldsIn, labelAt } from '#src/domain/outline.ts';
import { typedAt, type VersionPath } from '#src/domain/versions.ts';
import { moment } from '../../../format.ts';
import { $session } from '../../../state.ts';
import { useDraft } from '../draft/use-draft.ts';
import { form as t } from '../words.ts';
import { audienceName } from './audiences.ts';
import { goToField } from './parts.tsx';

export function savedNote(by: string, at: string): string {
  const who = by === $session.get()?.email ? t.you : by.includes('@') ? by : t.aProgram;
  return t.savedBy(who, moment(at));
}

function SaveStatus(): ReactNode {
  const {
    status,
    entry: { draft },
  } = useDraft();
  if (status === 'saving') return t.saving;
  if (status !== 'saved') return t.unsent;
  return draft ? savedNote(draft.savedBy, draft.savedAt) : t.savesItself;
}

/** One line for each field and message, however many countries have it. */
function usePending(): { path: VersionPath; label: string; message: string }[] {
  const { entry, versions, mistakes, clashes, outline } = useDraft();
  const all = [...clashes.map(({ path }) => ({ path, message: t.chooseVersion })), ...mistakes];
  const keys = all.map(({ path, message }) => String([path.slice(1), message]));
  if (entry.draft?.isRemoval) return [];
  return all.flatMap(({ path, message }, index) => {
    if (keys.indexOf(keys[index] ?? '') < index) return [];
    const codes = all.filter((_, other) => keys[other] === keys[index]).map((each) => each.path[0]);
    const audience = audienceName(
      outline.countries.filter(({ code }) => codes.includes(code)),
      outline.countries,
      fieldsIn(outline).find(({ name }) => name === path[1])?.variesBy !== 'language',
    );
    const label =
      labelAt(fieldsIn(outline), path.slice(1), typedAt(versions, path.slice(0, 1))) || outline.label;
    return { path, message, label: audience ? `${label} (${audience})` : label };
  });
}

interface Props {
  isListOpen: boolean;
  onCloseList: () => void;
  /** The buttons. */
  children: ReactNode;
}

export function Bar({ isListOpen, onCloseList, children }: Props): ReactNode {
  const { reveal } = useDraft();
  const pending = usePending();
  return (
    <div className="entry-bar" onKeyDown={({ key }) => key === 'Escape' && onCloseList()}>
      <p className="save-status">
        <SaveStatus />
      </p>
      {pending.length > 0 && (
        <button
          type="button"
          className="pending-count"
          aria-expanded={isListOpen}
          onClick={isListOpen ? onCloseList : reveal}
        >
          {t.pending(pending.length)}
        </button>
      )}
      {pending.length > 0 && isListOpen && (
        <div className="pending" role="status">
          <b>{t.beforePublishing}</b>
          <ul>
            {pending.map(({ path, label, message }) => (
              <li key={label + message}>
                <button
                  type="button"
                  onClick={() => {
                    onCloseList();
                    goToField(path);
                  }}
                >
                  <span className="link">{label}</span> {message}
                </button>
              </li>
            ))}
          </ul>
        </div>
      )}
      <div className="actions">{children}</div>
    </div>
  );
}
