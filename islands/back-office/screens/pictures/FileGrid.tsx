import uploadIcon from 'lucide-static/icons/upload.svg?raw';
import { useEffect, useRef, useState, type DragEvent, type ReactNode } from 'react';
import { libraryCalls, type LibraryFile } from '#src/contracts/library.ts';
import { MAX_DRAWING_MEGABYTES, MAX_MEGAPIXELS, UPLOADS, type FileKind } from '#src/domain/uploads.ts';
import { Icon } from '../../parts/display.tsx';
import { Control } from '../../parts/fields.tsx';
import { List, searchBox, TYPING_PAUSE_MS } from '../../parts/List.tsx';
import { library as t } from '../../words.ts';
import { Thumbnail } from './Thumbnail.tsx';
import { useUploads } from './use-uploads.tsx';

interface Props {
  kind: FileKind;
  onOpen: (item: LibraryFile) => void;
  /** Gets a file that was uploaded alone. */
  onUpload?: (file: string) => void;
}

function limitsOf(kind: FileKind): string {
  const { megabytes } = UPLOADS[kind];
  if (kind === 'picture') return t.pictureLimits(megabytes, MAX_MEGAPIXELS, MAX_DRAWING_MEGABYTES);
  return t[`${kind}Limits`](megabytes);
}

/** The library's files of one kind, with a search and a place to drop more. */
export function FileGrid({ kind, onOpen, onUpload }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const [q, setQ] = useState('');
  useEffect(() => {
    const pause = setTimeout(() => setQ(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(pause);
  }, [typed]);
  /** Each turns the list back to its first page, where the new files are. */
  const [uploads, setUploads] = useState(0);

  const { upload, progress } = useUploads();
  const [isOver, setIsOver] = useState(false);
  const chooser = useRef<HTMLInputElement>(null);

  async function take(files: File[]): Promise<void> {
    const [only, ...others] = await Promise.all(files.map((file) => upload(file, kind)));
    setTyped('');
    setUploads((count) => count + 1);
    // A picker that was closed meanwhile must not change its field.
    if (only && !others.length && chooser.current) onUpload?.(only);
  }

  function drag(event: DragEvent): void {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    setIsOver(event.type === 'dragover');
    if (event.type === 'drop') void take([...event.dataTransfer.files]);
  }

  return (
    <div className="library" data-over={isOver} onDragOver={drag} onDragLeave={drag} onDrop={drag}>
      <div className="drop-zone">
        <button type="button" className="button" onClick={() => chooser.current?.click()}>
          <Icon svg={uploadIcon} />
          {t.upload}
        </button>
        <p>
          <b className="pointer-coarse:hidden">{t.orDrop}</b> {limitsOf(kind)}
        </p>
        <input
          ref={chooser}
          type="file"
          hidden
          multiple
          // An iPhone turns its HEIC photos into JPEG for a chooser that does not list them.
          accept={UPLOADS[kind].extensions.map((extension) => `.${extension}`).join()}
          onChange={({ target }) => {
            void take([...(target.files ?? [])]);
            target.value = '';
          }}
        />
      </div>
      {progress}
      <div className="max-w-md" onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}>
        <Control name="q" spec={searchBox(t.searchHint)} value={typed} onChange={setTyped} />
      </div>
      <List
        key={uploads}
        call={libraryCalls.list}
        query={{ kind, q }}
        empty={q ? undefined : t.empty}
        draw={(items) => (
          <ul className="tiles">
            {items.map((item) => (
              <li key={item.file}>
                <button type="button" onClick={() => onOpen(item)}>
                  <Thumbnail file={item.file} kind={kind} />
                  <span className="line-clamp-2 first-letter:uppercase">{item.name}</span>
                </button>
              </li>
            ))}
          </ul>
        )}
      />
    </div>
  );
}
