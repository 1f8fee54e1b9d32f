/**
 * Markdown to the editor and back. It is read with the site's own parser, a block at a time, and a block
 * that nobody changes is written back letter for letter.
 */
import { MarkdownManager } from '@tiptap/markdown';
import { DOMParser, DOMSerializer, Fragment, type Node, type Schema } from '@tiptap/pm/model';
import type { Extensions, JSONContent } from '@tiptap/react';
import { marked } from 'marked';
import { OTHER_MARKS } from './schema.ts';

const TAG = /<\/?([a-z!?][^\s/>]*)((?:"[^"]*"|[^>"])*)>/gi;
const NOT_SAVED = /<span data-pending="[^"]*"><\/span>| (?:col|row)span="1"| style="text-align:[^"]*"/g;
const PLAIN_TAGS = 'p h1 h2 h3 h4 h5 h6 ul li blockquote hr pre br strong b em i s del table thead tbody tr';
const PLAYER = 'src title width height controls allow allowfullscreen frameborder referrerpolicy';

/** The tags that the editor holds, each with the attributes that it keeps or the site ignores. */
const HELD = new Map([
  ...[...PLAIN_TAGS.split(' '), ...OTHER_MARKS].map((tag) => [tag, ''] as const),
  ...Object.entries({ a: 'href title', img: 'src alt title width height', ol: 'start', code: 'class' }),
  ...['th', 'td'].map((tag) => [tag, 'colspan rowspan align'] as const),
  ...['video', 'iframe'].map((tag) => [tag, PLAYER] as const),
]);

function isHeld(html: string): boolean {
  const counts = new Map<string, number>();
  for (const [whole, tag = '', attributes = ''] of html.matchAll(TAG)) {
    const allowed = HELD.get(tag)?.split(' ');
    const names = attributes.replace(/=("[^"]*"|'[^']*'|\S*)/g, '').match(/[^\s/]+/g) ?? [];
    if (!allowed || names.some((name) => !allowed.includes(name))) return false;
    if (!/^(br|hr|img)$/.test(tag)) counts.set(tag, (counts.get(tag) ?? 0) + (whole[1] === '/' ? -1 : 1));
  }
  // A tag that is closed in another block means something only with that block.
  return [...counts.values()].every((count) => count === 0);
}

/** Nothing in it loads or runs. Even there, a style sheet would break the page's policy. */
export function inertHolder(html = ''): HTMLElement {
  const holder = document.createElement('template').content.ownerDocument.createElement('div');
  holder.innerHTML = html.replace(/<(style|script|xml|title)\b[^]*?<\/\1>/gi, '');
  return holder;
}

export function wordsIn(html: string): string {
  return inertHolder(html).textContent.trim();
}

/** What a reader would see of it. Markdown moves spaces out of bold, and has no empty paragraph. */
function essence(node: Node): unknown[] {
  const marks = JSON.stringify(node.marks);
  if (node.text) return node.text.match(/\S+/g)?.map((word) => marks + word) ?? [];
  if (node.type.name === 'pending') return [];
  const inside = node.children.flatMap(essence);
  if (node.type.name === 'hardBreak') return ['\n'];
  while (inside.at(-1) === '\n') inside.pop();
  if (!inside.length && /^(paragraph|heading)$/.test(node.type.name)) return [];
  return [[node.type.name, Object.entries(node.attrs).filter(([, value]) => value), marks, inside]];
}

export class MarkdownText {
  readonly #schema: Schema;
  readonly #manager: MarkdownManager;
  readonly #isLine: boolean;
  /** By each block's JSON, since undoing an edit makes an equal block and not the same one. */
  readonly #sources = new Map<string, string>();
  readonly #written = new WeakMap<Node, string>();

  constructor(schema: Schema, extensions: Extensions) {
    this.#schema = schema;
    this.#manager = new MarkdownManager({ extensions });
    this.#isLine = !schema.nodes.kept;
  }

  read(markdown: string): Node {
    const blocks = this.#isLine
      ? this.#remembered(markdown, this.#parsed(this.#html(markdown)))
      : marked.lexer(markdown).flatMap((token) => {
          const source = token.raw.replace(/^\n+|\s+$/g, '');
          if (!source) return [];
          const html = marked.parser([token]);
          const held = isHeld(html) ? this.#parsed(html) : [];
          return held.length ? this.#remembered(source, held) : [this.#schema.node('kept', { source })];
        });
    return this.#schema.node('doc', null, blocks.length ? blocks : this.#schema.node('paragraph'));
  }

  write(doc: Node): string {
    const blocks = doc.children.map((block) => {
      const text = this.#written.get(block) ?? this.#sources.get(JSON.stringify(block)) ?? this.#spelt(block);
      this.#written.set(block, text);
      return text;
    });
    return blocks.filter(Boolean).join('\n\n');
  }

  #html(markdown: string): string {
    return this.#isLine
      ? marked.parseInline(markdown, { async: false })
      : marked.parse(markdown, { async: false });
  }

  #parsed(html: string): Node[] {
    const { children } = DOMParser.fromSchema(this.#schema).parse(
      inertHolder(html.replace(/\n(?=<\/code><\/pre>)/g, '')),
    );
    return children.filter((block) => essence(block).length);
  }

  #remembered(source: string, blocks: Node[]): Node[] {
    if (blocks.length === 1) this.#sources.set(JSON.stringify(blocks[0]), source);
    return blocks;
  }

  /** Markdown cannot say everything, such as a video, merged cells, or bold between a colon and a letter. HTML then does. */
  #spelt(block: Node): string {
    const meant = essence(block);
    if (!meant.length) return '';
    const markdown = this.#manager.serialize(block.toJSON() as JSONContent).trim();
    const isSaid = (text: string): boolean =>
      JSON.stringify(this.#parsed(this.#html(text)).flatMap(essence)) === JSON.stringify(meant);
    // A line that only looks like a list or a heading needs a backslash.
    const escaped = markdown.replace(/^(\d+(?=[.)]\s)|(?=[-+#=]))/gm, '$1\\');
    const said = block.type.name === 'kept' ? markdown : [markdown, escaped].find(isSaid);
    if (said !== undefined) return said;

    const holder = inertHolder();
    const content = this.#isLine ? block.content : Fragment.from(block);
    DOMSerializer.fromSchema(this.#schema).serializeFragment(
      content,
      { document: holder.ownerDocument },
      holder,
    );
    const html = holder.innerHTML.replace(NOT_SAVED, '');
    // A blank line would end the HTML, and within a line Markdown's signs would still count.
    return html.replace(this.#isLine ? /[*_[\]~`\\]/g : /\n/g, (sign) => `&#${sign.charCodeAt(0)};`);
  }
}
