import type { Node } from '@tiptap/pm/model';
import type { Transform } from '@tiptap/pm/transform';
import type { Editor } from '@tiptap/react';
import { MarkdownText } from './markdown.ts';

function replaceNarrowly(tr: Transform, from: number, to: number, blocks: Node[]): void {
  const [old, next] = [tr.doc.content.cut(from, to), tr.doc.type.create(null, blocks)];
  const [start, end] = [old.findDiffStart(next.content), old.findDiffEnd(next.content)];
  if (start === null || !end) return;
  const overlap = Math.max(0, start - Math.min(end.a, end.b));
  tr.replace(from + start, from + end.a + overlap, next.slice(start, end.b + overlap));
}

/** A block that reads the same stays, with its cursor and the space or empty line that was just typed. */
export function replaceDifferences(tr: Transform, next: Node, text: MarkdownText): void {
  const spelling = (block: Node): string => text.write(next.type.create(null, block));
  let held: { from: number; to: number; spelt: string }[] = [];
  tr.doc.forEach((block, from) => held.push({ from, to: from + block.nodeSize, spelt: spelling(block) }));
  held = held.filter(({ spelt }) => spelt);
  if (!held.length) return replaceNarrowly(tr, 0, tr.doc.content.size, [...next.children]);

  // From the end, so that the positions before each change still hold.
  let [edge, added] = [held.at(-1)?.to ?? 0, [] as Node[]];
  for (const block of next.children.toReversed()) {
    const spelt = spelling(block);
    const index = held.findLastIndex((each) => each.spelt === spelt);
    const [same, ...gone] = index < 0 ? [] : held.slice(index);
    if (!same) {
      added.unshift(block);
      continue;
    }
    replaceNarrowly(tr, gone[0]?.from ?? edge, gone.at(-1)?.to ?? edge, added);
    [held, edge, added] = [held.slice(0, index), same.from, []];
  }
  replaceNarrowly(tr, held[0]?.from ?? edge, held.at(-1)?.to ?? edge, added);
}

/**
 * Ties an editor to a Markdown value. `onChange` hears only of real edits, and the function that this
 * returns takes in a value from outside, changing no more of the text than differs.
 */
export function bindValue(editor: Editor, onChange: (value: string) => void): (value: string) => void {
  const text = new MarkdownText(editor.schema, editor.extensionManager.baseExtensions);
  /** The last value from outside, and how the editor would spell it. */
  let given = { value: '', spelt: '' };
  /** What the editor has said and not yet heard back. The last is what it holds. */
  let said = [''];

  editor.on('update', () => {
    const spelt = text.write(editor.state.doc);
    const value = spelt === given.spelt ? given.value : spelt;
    if (value === said.at(-1)) return;
    said.push(value);
    onChange(value);
  });

  return (value) => {
    const echo = said.indexOf(value);
    said = echo < 0 ? [value] : said.slice(echo);
    if (echo >= 0) return;

    const { tr } = editor.state;
    const read = text.read(value);
    given = { value, spelt: text.write(read) };
    replaceDifferences(tr, read, text);
    tr.setMeta('addToHistory', false).setMeta('preventUpdate', true).setMeta('preventAutolink', true);
    editor.view.dispatch(tr);
  };
}
