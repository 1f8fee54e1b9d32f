import { useState, type ReactNode } from 'react';
import type { LibraryFile } from '#src/contracts/library.ts';
import type { FileKind } from '#src/domain/uploads.ts';
import { Heading, Tabs } from '../../parts/display.tsx';
import { library as t } from '../../words.ts';
import { FileDialog } from './FileDialog.tsx';
import { FileGrid } from './FileGrid.tsx';

export function Library(): ReactNode {
  const [opened, setOpened] = useState<LibraryFile>();
  const tab = (kind: FileKind): [string, ReactNode] => [t[kind], <FileGrid kind={kind} onOpen={setOpened} />];
  return (
    <>
      <Heading about={t.about} />
      <Tabs
        of={{ pictures: tab('picture'), videos: tab('video'), documents: tab('pdf'), fonts: tab('font') }}
      />
      {opened && <FileDialog {...opened} withUses onClose={() => setOpened(undefined)} />}
    </>
  );
}
