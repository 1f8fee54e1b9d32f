import type { Editor } from '@tiptap/react';
import { MarkdownText } from './markdown.ts';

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

    const { doc, tr } = editor.state;
    const read = text.read(value);
    given = { value, spelt: text.write(read) };
    // A block that reads the same stays as it is, with the space or the empty line that was just typed.
    const spelling = (block: typeof doc): string => text.write(doc.type.create(null, block));
    const held = doc.children.map((block, index) => ({ block, index, spelt: spelling(block) }));
    const blocks: (typeof doc)[] = [];
    let passed = 0;
    const keepBlanks = (): void => {
      for (let next; (next = held[passed]) && !next.spelt; passed++) blocks.push(next.block);
    };
    for (const block of read.children) {
      const spelt = spelling(block);
      const same = held.find((each) => each.index >= passed && each.spelt === spelt);
      blocks.push(same?.block ?? block);
      if (!same) continue;
      passed = same.index + 1;
      keepBlanks();
    }

    const next = doc.type.create(null, blocks);
    const [start, end] = [doc.content.findDiffStart(next.content), doc.content.findDiffEnd(next.content)];
    if (start === null || !end) return;
    const overlap = Math.max(0, start - Math.min(end.a, end.b));
    tr.replace(start, end.a + overlap, next.slice(start, end.b + overlap));
    editor.view.dispatch(
      tr.setMeta('addToHistory', false).setMeta('preventUpdate', true).setMeta('preventAutolink', true),
    );
  };
}
