import { useRef, useState, type ReactNode } from 'react';
import type { ControlProps } from '#islands/ui/Field.tsx';
import { wordsOfFile, type FileKind } from '#src/domain/uploads.ts';
import type { Editable } from '../../parts/fields.tsx';
import { library as t } from '../../words.ts';
import { FileDialog } from './FileDialog.tsx';
import { FilePicker } from './FilePicker.tsx';
import { Thumbnail } from './Thumbnail.tsx';

export type LabelledControl = Editable &
  Partial<ControlProps> & { label: string; isReadOnly?: boolean | undefined };

/** A file by its words, and a video elsewhere by its address. */
export function nameOfFile(file: string): string {
  return URL.canParse(file) ? file.replace(/^https?:\/\/(www\.)?/, '') : wordsOfFile(file);
}

/** The control of a picture, a video or a PDF. */
export function FileField(props: LabelledControl & { kind: FileKind }): ReactNode {
  const { kind, label, value, onChange, isReadOnly } = props;
  const [dialog, setDialog] = useState<'picker' | 'notes'>();
  const close = (): void => setDialog(undefined);
  const chooser = useRef<HTMLButtonElement>(null);
  const action = (name: string, onClick: () => void): object => ({
    ...{ type: 'button', className: 'button-quiet', onClick, children: name },
    'aria-label': `${name}: ${label}`,
  });
  function remove(): void {
    onChange('');
    chooser.current?.focus();
  }

  return (
    <div className="file-field" data-invalid={props['aria-invalid']}>
      {value && <Thumbnail file={value} kind={kind} />}
      <div className="actions min-w-0 flex-1 basis-32">
        {value && kind !== 'picture' && <p className="w-full truncate text-sm">{nameOfFile(value)}</p>}
        {!isReadOnly && (
          <>
            <button
              ref={chooser}
              id={props.id}
              aria-describedby={props['aria-describedby']}
              {...action(value ? t.change : t.choose, () => setDialog('picker'))}
            />
            {kind === 'picture' && value.startsWith('/') && (
              <button {...action(t.describe, () => setDialog('notes'))} />
            )}
            {value && <button {...action(t.remove, remove)} />}
          </>
        )}
      </div>
      {dialog === 'picker' && <FilePicker kind={kind} onPick={onChange} onClose={close} />}
      {dialog === 'notes' && <FileDialog file={value} name={t.describe} onClose={close} />}
    </div>
  );
}
