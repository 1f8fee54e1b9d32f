import type { ReactNode } from 'react';
import { batchCalls, type HistoryItem } from '#src/contracts/batches.ts';
import type { EntryRef } from '#src/contracts/publishing.ts';
import { moment } from '../../format.ts';
import { Action } from '../../parts/Action.tsx';
import { Facts, twoLines } from '../../parts/display.tsx';
import { List } from '../../parts/List.tsx';
import type { Column } from '../../parts/Table.tsx';
import { $preferences } from '../../state.ts';
import { batches as t, common } from '../../words.ts';
import { ChangeBadge, Differences } from './ChangeList.tsx';
import { personOf, sitesOf } from './DraftList.tsx';

interface Props {
  /** By default the whole school's. */
  entry?: EntryRef;
  onRestored: (entry: EntryRef) => void;
}

const NAMED_FIELDS = 2;

function fieldsOf({ differences }: HistoryItem): string {
  const labels = differences.map(({ label }) => label[$preferences.get().locale]);
  const named = labels.slice(0, NAMED_FIELDS).join(', ');
  return labels.length > NAMED_FIELDS ? t.andMore(named, labels.length - NAMED_FIELDS) : named;
}

function Edit({ item, onRestored }: { item: HistoryItem } & Pick<Props, 'onRestored'>): ReactNode {
  const { number, collection, key, change } = item;
  const restore = (version: 'before' | 'after', label: string): ReactNode => (
    <Action
      label={label}
      consequences={[t.becomesDraft, t.siteStays]}
      call={batchCalls.restore}
      params={{ number, collection, key }}
      body={{ version }}
      onDone={() => onRestored({ collection, key })}
    />
  );
  return (
    <>
      <Facts
        of={[
          [common.date, moment(item.publishedAt)],
          [t.publishedBy, personOf(item.publishedBy)],
          [t.editedBy, item.savedBy !== item.publishedBy && personOf(item.savedBy)],
          [t.countries, sitesOf(item)],
        ]}
      />
      {item.differences.length > 0 && (
        <div className="@container grid grid-cols-1 gap-2">
          <h3>{t.whatChanged}</h3>
          <Differences of={item.differences} />
        </div>
      )}
      <div className="actions">
        {change !== 'added' && restore('before', change === 'removed' ? t.restoreDeleted : t.restoreBefore)}
        {change !== 'removed' && restore('after', t.restoreAfter)}
      </div>
    </>
  );
}

/** What was published from the editor, the last first. */
export function EditHistory({ entry, onRestored }: Props): ReactNode {
  const content: Column<HistoryItem> = [t.content, ({ name, kind }) => twoLines(name, kind !== name && kind)];
  return (
    <>
      <p className="text-sm text-muted">{t.aboutEdits}</p>
      <List
        call={batchCalls.history}
        query={entry ?? {}}
        empty={t.noEdits}
        columns={[
          ...(entry ? [] : [content]),
          [common.date, ({ publishedAt }) => moment(publishedAt)],
          [t.publishedBy, ({ publishedBy }) => personOf(publishedBy)],
          [
            t.whatChanged,
            (item) => (item.change === 'changed' && fieldsOf(item)) || <ChangeBadge change={item.change} />,
          ],
        ]}
        detail={{
          title: ({ name }) => name,
          content: (item) => <Edit item={item} onRestored={onRestored} />,
        }}
      />
    </>
  );
}
