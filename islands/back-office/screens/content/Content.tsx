/** The editor: its home, a collection's list, or an entry's form. */
import { useParams } from '@tanstack/react-router';
import { useEffect, type ReactNode } from 'react';
import { contentCalls } from '#src/contracts/content.ts';
import { refresh, useRead } from '../../api.ts';
import { Loaded } from '../../parts/display.tsx';
import { $session } from '../../state.ts';
import { Saver } from './draft/saver.ts';
import { Entries } from './Entries.tsx';
import { Entry } from './Entry.tsx';
import { Home } from './Home.tsx';

function Collection({
  collection,
  entryKey,
}: {
  collection: string;
  entryKey: string | undefined;
}): ReactNode {
  const outline = useRead(contentCalls.outline, { params: { collection } }, { once: true });
  return (
    <Loaded read={outline}>
      {({ data }) => {
        const key = data.isSingle ? collection : entryKey;
        return key && data.countries.length ? (
          <Entry key={key} outline={data} entryKey={key} />
        ) : (
          <Entries outline={data} />
        );
      }}
    </Loaded>
  );
}

export default function Content(): ReactNode {
  const { collection, key } = useParams({ strict: false });
  // What a closed tab or the last form left unsent belongs in the list that now opens.
  useEffect(() => {
    void Saver.sendLeftovers($session.get()?.id ?? '').then((sent) => sent.length && refresh());
  }, [collection, key]);
  return collection ? <Collection key={collection} collection={collection} entryKey={key} /> : <Home />;
}
