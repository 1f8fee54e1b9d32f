import { Suspense, type ReactNode } from 'react';
import { lazyForm } from '#islands/ui/lazy-form.tsx';
import type { TextProps } from './TextEditor.tsx';

/** Tiptap weighs more than the rest of the back office, so it comes with the first text. */
const TextEditor = lazyForm(async () => (await import('./TextEditor.tsx')).TextEditor);

/** The control of a rich text, or of one line of it. Its value is Markdown. */
export function RichTextField(props: TextProps): ReactNode {
  return (
    <Suspense fallback={<div className="rich-text" data-waiting={props.field.type} />}>
      <TextEditor {...props} />
    </Suspense>
  );
}
