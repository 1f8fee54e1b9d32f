import { useEditorState, type ChainedCommands, type Editor } from '@tiptap/react';
import boldIcon from 'lucide-static/icons/bold.svg?raw';
import videoIcon from 'lucide-static/icons/film.svg?raw';
import headingIcon from 'lucide-static/icons/heading-1.svg?raw';
import subheadingIcon from 'lucide-static/icons/heading-2.svg?raw';
import pictureIcon from 'lucide-static/icons/image.svg?raw';
import italicIcon from 'lucide-static/icons/italic.svg?raw';
import linkIcon from 'lucide-static/icons/link.svg?raw';
import orderedListIcon from 'lucide-static/icons/list-ordered.svg?raw';
import bulletListIcon from 'lucide-static/icons/list.svg?raw';
import quoteIcon from 'lucide-static/icons/quote.svg?raw';
import strikeIcon from 'lucide-static/icons/strikethrough.svg?raw';
import tableIcon from 'lucide-static/icons/table.svg?raw';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { Icon } from '../../parts/display.tsx';
import { library, richText as t } from '../../words.ts';

export type Asking = 'link' | 'picture' | 'video' | 'notes';

interface Tool {
  label: string;
  /** Without one, its label is shown. */
  icon?: string;
  isOn?: boolean;
  does: Asking | ((chain: ChainedCommands) => ChainedCommands);
}

function toolsOf(editor: Editor): Tool[] {
  const toggle = (name: keyof typeof t & ('bold' | 'italic' | 'strike'), icon: string): Tool => ({
    ...{ label: t[name], icon, isOn: editor.isActive(name) },
    does: (chain) => chain.toggleMark(name),
  });
  const marks = [toggle('bold', boldIcon), toggle('italic', italicIcon), toggle('strike', strikeIcon)];
  const link: Tool = { label: t.link, icon: linkIcon, isOn: editor.isActive('link'), does: 'link' };
  if (!editor.schema.nodes.heading) return [...marks, link];

  const heading = (label: string, icon: string, level: 2 | 3): Tool => ({
    ...{ label, icon, isOn: editor.isActive('heading', { level }) },
    does: (chain) => chain.toggleHeading({ level }),
  });
  const list = (name: 'bulletList' | 'orderedList', icon: string): Tool => ({
    ...{ label: t[name], icon, isOn: editor.isActive(name) },
    does: (chain) => chain.toggleList(name, 'listItem'),
  });
  const inTable: Tool[] = [
    { label: t.addRow, does: (chain) => chain.addRowAfter() },
    { label: t.addColumn, does: (chain) => chain.addColumnAfter() },
    { label: t.deleteRow, does: (chain) => chain.deleteRow() },
    { label: t.deleteColumn, does: (chain) => chain.deleteColumn() },
    { label: t.deleteTable, does: (chain) => chain.deleteTable() },
  ];
  const table: Tool = { label: t.table, icon: tableIcon, does: (chain) => chain.insertTable() };
  const isOnPicture = String(editor.getAttributes('image').src).startsWith('/');
  return [
    heading(t.heading, headingIcon, 2),
    heading(t.subheading, subheadingIcon, 3),
    ...marks,
    list('bulletList', bulletListIcon),
    list('orderedList', orderedListIcon),
    {
      ...{ label: t.blockquote, icon: quoteIcon, isOn: editor.isActive('blockquote') },
      does: (chain) => chain.toggleBlockquote(),
    },
    link,
    { label: t.picture, icon: pictureIcon, does: 'picture' },
    { label: t.video, icon: videoIcon, does: 'video' },
    ...(editor.isActive('table') ? inTable : [table]),
    ...(isOnPicture ? [{ label: library.describe, does: 'notes' } as const] : []),
  ];
}

interface Props {
  editor: Editor;
  label: string;
  onAsk: (asking: Asking) => void;
}

/** One stop for Tab. The arrow keys go from button to button. */
export function Toolbar({ editor, label, onAsk }: Props): ReactNode {
  const tools = useEditorState({
    editor,
    selector: () => toolsOf(editor),
    equalityFn: (a, b) => JSON.stringify(a) === JSON.stringify(b),
  });
  const [reached, setReached] = useState(0);
  const current = Math.min(reached, tools.length - 1);

  function step(event: KeyboardEvent): void {
    const next = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    [...event.currentTarget.querySelectorAll('button')].at(next % tools.length)?.focus();
  }

  return (
    <div role="toolbar" aria-label={t.toolbar(label)} className="text-tools" onKeyDown={step}>
      {tools.map(({ label: name, icon, isOn, does }, index) => (
        <button
          key={name}
          type="button"
          title={icon && name}
          aria-label={icon && name}
          aria-pressed={isOn}
          tabIndex={index === current ? 0 : -1}
          onFocus={() => setReached(index)}
          // The text keeps the focus, and a phone keeps its keyboard.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => {
            editor.view.focus();
            if (typeof does === 'string') onAsk(does);
            else does(editor.chain()).run();
          }}
        >
          {icon ? <Icon svg={icon} /> : name}
        </button>
      ))}
    </div>
  );
}
