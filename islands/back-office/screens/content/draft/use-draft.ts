import { createContext, use } from 'react';
import type { EditedEntry } from '#src/contracts/drafts.ts';
import type { Outline } from '#src/domain/outline.ts';
import type { Clash, VersionPath, Versions } from '#src/domain/versions.ts';
import type { SaverState } from './saver.ts';

/** The entry whose form is open. */
export interface OpenDraft extends Pick<SaverState, 'versions' | 'status'> {
  outline: Outline;
  /** As the calls name it. */
  params: { collection: string; key: string };
  title: string;
  /** The server's last reply. `entry.draft?.savedAt` changes with each save, whoever made it. */
  entry: EditedEntry;
  /** Those of the reply that still apply to what is typed. */
  mistakes: EditedEntry['mistakes'];
  clashes: Clash[];
  /** `settles` has the paths of the clashes that this change decides. */
  edit: (change: (versions: Versions) => Versions, settles?: VersionPath[]) => void;
  /**
   * Saves now, or reads the entry again, and says whether the server has all that was typed.
   * Call it before a step that uses the draft, and after one that changes it.
   */
  sync: () => Promise<boolean>;
  forget: () => Promise<unknown>;
  /** A new entry's empty fields are not marked as mistakes until someone asks. */
  isRevealed: boolean;
  /** Marks them, and opens the list of what keeps the entry from being published. */
  reveal: () => void;
}

export const DraftContext = createContext<OpenDraft | undefined>(undefined);

export function useDraft(): OpenDraft {
  const draft = use(DraftContext);
  if (!draft) throw new Error('Only the parts of an entry’s form have a draft');
  return draft;
}
