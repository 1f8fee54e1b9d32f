import { EditorContent, useEditor, type Editor } from '@tiptap/react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { localeOf } from '#src/domain/countries.ts';
import { Caution } from '../../parts/display.tsx';
import { library, richText as t } from '../../words.ts';
import type { ControlProps } from '../content/controls/props.ts';
import { FileDialog } from '../pictures/FileDialog.tsx';
import { FilePicker } from '../pictures/FilePicker.tsx';
import { useUploads } from '../pictures/use-uploads.tsx';
import { bindValue } from './bind-value.ts';
import { LinkDialog } from './LinkDialog.tsx';
import { wordsIn } from './markdown.ts';
import { fileAt, NODE_VIEWS } from './node-views.tsx';
import { cleanPaste, newPlaceId } from './paste.ts';
import { blockExtensions, lineExtensions } from './schema.ts';
import { Toolbar, type Asking } from './Toolbar.tsx';

export type TextProps = ControlProps<'richText' | 'inlineText'>;

const embedded = (kind: 'picture' | 'video', file: string): { type: string; attrs: { src: string } } => ({
  type: kind === 'picture' ? 'image' : 'video',
  attrs: { src: file.startsWith('/') ? encodeURI(file).replaceAll('(', '%28').replaceAll(')', '%29') : file },
});

/** Puts an uploaded file in the place that was held for it, wherever that has moved, or gives the place up. */
function fill(editor: Editor | null, id: string, content: ReturnType<typeof embedded> | undefined): void {
  if (!editor || editor.isDestroyed) return;
  const { doc, tr } = editor.state;
  doc.descendants((node, from) => {
    if (node.type.name !== 'pending' || node.attrs.id !== id || tr.docChanged) return;
    if (content) tr.replaceRangeWith(from, from + 1, editor.schema.nodeFromJSON(content));
    else tr.delete(from, from + 1);
  });
  editor.view.dispatch(tr);
}

export function TextEditor({ field, input, countries, value, onChange }: TextProps): ReactNode {
  const isLine = field.type === 'inlineText';
  const [locale, otherLocale] = new Set(countries.map(({ code }) => localeOf(code)));
  const [asking, setAsking] = useState<Asking>();
  const close = (): void => setAsking(undefined);
  const [lost, setLost] = useState(0);
  const { upload, progress } = useUploads();
  const rtf = useRef('');
  const [extensions] = useState(() => (isLine ? lineExtensions() : blockExtensions(NODE_VIEWS)));

  async function bring(id: string, file: File): Promise<void> {
    const kind = file.type.startsWith('video/') ? 'video' : 'picture';
    const name = await upload(file, kind);
    fill(editor, id, name ? embedded(kind, name) : undefined);
  }

  /** Word sends a picture of the copied text along with it, so files count only when no words came. */
  function takeFiles(event: Event, transfer: DataTransfer | null, at?: number): boolean {
    rtf.current = transfer?.getData('text/rtf') ?? '';
    if (isLine || !transfer?.files.length || wordsIn(transfer.getData('text/html'))) return false;
    event.preventDefault();
    const places = [...transfer.files].map((file) => ({ file, id: newPlaceId() }));
    const content = places.map(({ id }) => ({ type: 'pending', attrs: { id } }));
    editor?.commands.insertContentAt(at ?? editor.state.selection, content);
    for (const { id, file } of places) void bring(id, file);
    return true;
  }

  const editor: Editor | null = useEditor({
    // One made while drawing is destroyed if React waits before showing it, as it does after a lazy load.
    immediatelyRender: false,
    extensions,
    injectCSS: false,
    editorProps: {
      attributes: {
        ...input,
        'aria-invalid': String(input['aria-invalid']),
        'aria-multiline': String(!isLine),
        role: 'textbox',
        class: 'prose',
        ...(!otherLocale && locale && { lang: locale }),
      },
      handleKeyDown: (_, { key }) => isLine && key === 'Enter',
      handleDOMEvents: {
        paste: (_, event) => takeFiles(event, event.clipboardData),
        drop(view, event) {
          const at = view.posAtCoords({ left: event.clientX, top: event.clientY })?.pos;
          return !view.dragging && takeFiles(event, event.dataTransfer, at);
        },
      },
      transformPastedHTML(html) {
        const pasted = cleanPaste(html, rtf.current);
        if (isLine)
          return pasted.html.replace(/<\/?(p|div|h\d|[uo]l|li|br|table|t[rdh]|blockquote)\b[^>]*>/g, ' ');
        setLost(pasted.lost);
        for (const [id, picture] of pasted.pictures) void bring(id, new File([picture], t.pastedPicture));
        return pasted.html;
      },
    },
  });

  const report = useEffectEvent(onChange);
  const takeIn = useRef<(value: string) => void>(undefined);
  useEffect(() => {
    if (editor) takeIn.current = bindValue(editor, (next) => report(next));
  }, [editor]);
  // React may not draw a picture's view from inside an effect.
  useEffect(() => queueMicrotask(() => editor?.isDestroyed || takeIn.current?.(value)), [editor, value]);

  if (!editor) return <div className="rich-text" data-waiting={field.type} />;
  return (
    <div className="grid grid-cols-1 gap-2">
      <div className="rich-text">
        <Toolbar editor={editor} label={input['aria-label']} onAsk={setAsking} />
        <EditorContent editor={editor} />
      </div>
      {!isLine && progress}
      <div role="status" className="empty:absolute">
        <Caution>{lost > 0 && t.lostPictures(lost)}</Caution>
      </div>
      {asking === 'link' && <LinkDialog editor={editor} onClose={close} />}
      {(asking === 'picture' || asking === 'video') && (
        <FilePicker
          kind={asking}
          // A video would stay selected, and the next letter would replace it.
          onPick={(file) =>
            editor.commands.insertContent([
              embedded(asking, file),
              ...(asking === 'video' ? [{ type: 'paragraph' }] : []),
            ])
          }
          onClose={close}
        />
      )}
      {asking === 'notes' && (
        <FileDialog
          file={fileAt(editor.getAttributes('image').src)}
          name={library.describe}
          onClose={close}
        />
      )}
    </div>
  );
}
