import { useState, type ReactNode } from 'react';
import { wordsOfFile, type FileKind } from '#src/domain/uploads.ts';
import { library as t } from '../../words.ts';
import type { ControlProps } from '../content/controls/props.ts';
import { FileDialog } from './FileDialog.tsx';
import { FilePicker } from './FilePicker.tsx';
import { Thumbnail } from './Thumbnail.tsx';

/** A file by its words, and a video elsewhere by its address. */
export function nameOfFile(file: string): string {
  return URL.canParse(file) ? file.replace(/^https?:\/\/(www\.)?/, '') : wordsOfFile(file);
}

/** The control of a picture, a video, a PDF or a font. */
export function FileField({
  field: { type: kind },
  input,
  value,
  onChange,
}: ControlProps<FileKind>): ReactNode {
  const [dialog, setDialog] = useState<'picker' | 'notes'>();
  const close = (): void => setDialog(undefined);
  const action = (name: string, onClick: () => void): object => ({
    ...{ type: 'button', className: 'button-quiet', onClick, children: name },
    'aria-label': `${name}: ${input['aria-label']}`,
  });
  function remove(): void {
    onChange('');
    document.getElementById(input.id)?.focus();
  }

  return (
    <div className="file-field" data-invalid={input['aria-invalid']}>
      {value && <Thumbnail file={value} kind={kind} />}
      <div className="actions min-w-0 flex-1 basis-56">
        {value && kind !== 'picture' && (
          <p className="w-full truncate text-sm first-letter:uppercase">{nameOfFile(value)}</p>
        )}

        <button
          id={input.id}
          aria-describedby={input['aria-describedby']}
          {...action(value ? t.change : t.choose, () => setDialog('picker'))}
        />
        {kind === 'picture' && value.startsWith('/') && (
          <button {...action(t.describe, () => setDialog('notes'))} />
        )}
        {value && <button {...action(t.remove, remove)} />}
      </div>
      {dialog === 'picker' && <FilePicker kind={kind} onPick={onChange} onClose={close} />}
      {dialog === 'notes' && <FileDialog file={value} name={t.describe} onClose={close} />}
    </div>
  );
}
