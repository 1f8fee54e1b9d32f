/** What a text can hold in the editor. Anything else is one `kept` piece, which is written back as it was. */
import Image from '@tiptap/extension-image';
import { Table, TableKit } from '@tiptap/extension-table';
import { Mark, Node, type Extensions, type NodeViewRenderer } from '@tiptap/react';
import StarterKit from '@tiptap/starter-kit';

export type NodeViews = Partial<Record<'image' | 'video' | 'kept', NodeViewRenderer>>;

/** The site shows these, though the toolbar has no button for them. */
export const OTHER_MARKS = ['u', 'ins', 'kbd', 'mark', 'small', 'q', 'sub', 'sup'];

/** The links that the site keeps. */
export function isSafeLink(href: string): boolean {
  return /^(https?|mailto|tel):$/.test(URL.parse(href, 'https://any.invalid')?.protocol ?? '');
}

const otherMarks = OTHER_MARKS.map((tag) =>
  Mark.create({
    name: tag,
    parseHTML: () => [{ tag }],
    renderHTML: () => [tag, 0],
    renderMarkdown: (node, { renderChildren }) => `<${tag}>${renderChildren(node)}</${tag}>`,
  }),
);

const tagOf = (src: unknown): string =>
  /^https?:(?!.*\.(mp4|webm)$)/i.test(String(src)) ? 'iframe' : 'video';

const Video = Node.create({
  name: 'video',
  group: 'block',
  atom: true,
  draggable: true,
  addAttributes: () => ({ src: { default: '' }, title: { default: null } }),
  parseHTML: () => [{ tag: 'video[src]' }, { tag: 'iframe[src]' }],
  renderHTML: ({ HTMLAttributes }) => [tagOf(HTMLAttributes.src), HTMLAttributes],
});

const Kept = Node.create({
  name: 'kept',
  group: 'block',
  atom: true,
  draggable: true,
  addAttributes: () => ({
    source: { default: '', rendered: false, parseHTML: ({ dataset }) => dataset.kept },
  }),
  parseHTML: () => [{ tag: 'div[data-kept]' }],
  renderHTML: ({ node }) => ['div', { 'data-kept': node.attrs.source as string }],
  renderMarkdown: ({ attrs }) => String(attrs?.source),
});

/** Holds a picture's place while it is uploaded, and is never saved. */
const Pending = Node.create({
  name: 'pending',
  group: 'inline',
  inline: true,
  atom: true,
  addAttributes: () => ({
    id: { default: '', rendered: false, parseHTML: ({ dataset }) => dataset.pending },
  }),
  parseHTML: () => [{ tag: 'span[data-pending]' }],
  renderHTML: ({ node }) => ['span', { 'data-pending': node.attrs.id as string }],
});

const PlainTable = Table.extend({
  renderHTML: () => ['table', ['tbody', 0]],
  addNodeView: () => null,
  addKeyboardShortcuts() {
    // By default Tab adds a row after the last cell, and the keyboard could never leave.
    return { ...this.parent?.(), Tab: () => this.editor.commands.goToNextCell() };
  },
});

const link = {
  openOnClick: false,
  defaultProtocol: 'https',
  HTMLAttributes: { target: null, rel: null },
  isAllowedUri: isSafeLink,
};

export function blockExtensions(views: NodeViews = {}): Extensions {
  const nodes = [
    Image.configure({ inline: true }).extend({ addInputRules: () => [] }),
    Video,
    Kept,
  ] as Node[];
  return [
    StarterKit.configure({ underline: false, link }),
    TableKit.configure({ table: false }),
    PlainTable,
    Pending,
    ...nodes.map((node) => node.extend({ addNodeView: () => views[node.name as keyof NodeViews] ?? null })),
    ...otherMarks,
  ];
}

export function lineExtensions(): Extensions {
  return [
    Node.create({ name: 'doc', topNode: true, content: 'paragraph' }),
    StarterKit.configure({
      ...{ document: false, heading: false, blockquote: false, codeBlock: false, horizontalRule: false },
      ...{ bulletList: false, orderedList: false, listItem: false, listKeymap: false, trailingNode: false },
      underline: false,
      link,
    }),
    ...otherMarks,
  ];
}
