/** Drafts with their differences, in the publishing screen and in its dialog. */
import { useState, type ReactNode } from 'react';
import {
  batchCalls,
  COMPARED_AT_FIRST,
  type EntryChange,
  type ReviewedDraft,
} from '#src/contracts/batches.ts';
import type { Difference, EntryRef } from '#src/contracts/publishing.ts';
import { TOKEN_ACTOR } from '#src/contracts/staff.ts';
import { useRead } from '../../api.ts';
import { inWords, moment } from '../../format.ts';
import { Badge, Loaded } from '../../parts/display.tsx';
import { $session } from '../../state.ts';
import { batches as t, countries } from '../../words.ts';
import { ChangeBadge, Differences } from './ChangeList.tsx';
import { EntryLink, Problems } from './Problems.tsx';

/** With more drafts than this, each one's differences are folded. */
export const UNFOLDED = 3;

export const refOf = ({ collection, key }: EntryRef): EntryRef => ({ collection, key });
export const idOf = ({ collection, key }: EntryRef): string => `${collection}/${key}`;

export function personOf(actor: string): string {
  if (actor === $session.get()?.email) return t.you;
  return { files: t.byFiles, [TOKEN_ACTOR]: t.byProgram }[actor] ?? actor;
}

export function sitesOf(change: EntryChange): string {
  return inWords(change.countries.map((code) => countries[code])) || t.noSite;
}

/** Its content is drawn, and so fetched, only once it is opened. */
export function Fold(props: { title: string; isOpen?: boolean; children: ReactNode }): ReactNode {
  const [isOpen, setOpen] = useState(props.isOpen ?? false);
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="cursor-pointer py-1 text-sm font-semibold">{props.title}</summary>
      {isOpen && <div className="@container mt-1 grid grid-cols-1 gap-2">{props.children}</div>}
    </details>
  );
}

function Changed({ differences }: { differences: Difference[] | undefined }): ReactNode {
  return differences?.length ? (
    <Differences of={differences} />
  ) : (
    <p className="text-sm text-muted">{t.sameValues}</p>
  );
}

function FetchedChanges({ draft }: { draft: ReviewedDraft }): ReactNode {
  const review = useRead(batchCalls.review, { body: { entries: [refOf(draft)] } });
  return <Loaded read={review}>{({ data }) => <Changed differences={data.drafts[0]?.differences} />}</Loaded>;
}

function Draft({
  draft,
  isOpen,
  isLinked,
}: {
  draft: ReviewedDraft;
  isOpen: boolean;
  isLinked: boolean;
}): ReactNode {
  const { name, kind, change, problems, differences, neededBy } = draft;
  const facts = [kind !== name && kind, sitesOf(draft), personOf(draft.savedBy), moment(draft.savedAt)];
  return (
    <div className="grid min-w-0 flex-1 grid-cols-1 gap-1.5">
      <p className="actions gap-y-1">
        <b className="wrap-anywhere">
          {isLinked ? (
            <EntryLink entry={draft} className="hover:underline">
              {name}
            </EntryLink>
          ) : (
            name
          )}
        </b>
        <ChangeBadge change={change} />
        {draft.isScheduled && <Badge tone="plain">{t.isScheduled}</Badge>}
      </p>
      <p className="text-sm wrap-anywhere text-muted">{facts.filter(Boolean).join(' · ')}</p>
      {neededBy && <p className="text-sm">{t.neededBy(neededBy)}</p>}
      <Problems problems={problems} />
      {change !== 'removed' && (
        <Fold title={t.differences} isOpen={isOpen && change === 'changed'}>
          {differences ? <Changed differences={differences} /> : <FetchedChanges draft={draft} />}
        </Fold>
      )}
    </div>
  );
}

interface Props {
  drafts: ReviewedDraft[];
  /** Each one's tick box, where they are being chosen. Their names then lead to their forms. */
  lead?: (draft: ReviewedDraft) => ReactNode;
}

/** Those with something to mend come first. */
export function DraftList({ drafts, lead }: Props): ReactNode {
  const [shown, setShown] = useState(COMPARED_AT_FIRST);
  const ordered = drafts.toSorted((a, b) => Number(!a.problems.length) - Number(!b.problems.length));
  return (
    <>
      <ul className="grid grid-cols-1 gap-3">
        {ordered.slice(0, shown).map((draft) => (
          <li key={idOf(draft)} className="flex items-start gap-3 border-t border-line pt-3">
            {lead?.(draft)}
            <Draft draft={draft} isOpen={drafts.length <= UNFOLDED} isLinked={Boolean(lead)} />
          </li>
        ))}
      </ul>
      {drafts.length > shown && (
        <button
          type="button"
          className="button-quiet justify-self-center"
          onClick={() => setShown(shown * 3)}
        >
          {t.showMore(drafts.length - shown)}
        </button>
      )}
    </>
  );
}
