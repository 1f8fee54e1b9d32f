/** The editor: its home, a collection's list, or an entry's form. */
import { useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { contentCalls } from '#src/contracts/content.ts';
import { useRead } from '../../api.ts';
import { Loaded } from '../../parts/display.tsx';
import { Entry } from './Entry.tsx';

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
      {({ data }) => <Entry key={entryKey} outline={data} entryKey={entryKey ?? collection} />}
    </Loaded>
  );
}

export default function Content(): ReactNode {
  const { collection = 'school', key } = useParams({ strict: false });
  return <Collection key={collection} collection={collection} entryKey={key} />;
}
