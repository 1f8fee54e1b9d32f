import type { ReactNode } from 'react';
import { playerOf } from '#src/domain/stream.ts';
import type { FileKind } from '#src/domain/uploads.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { library as t } from '../../words.ts';
import { AddressBox } from './AddressBox.tsx';
import { FileGrid } from './FileGrid.tsx';

interface Props {
  kind: FileKind;
  /** Gets a file of the library, or the address of a video or a document. */
  onPick: (file: string) => void;
  onClose: () => void;
}

function webAddress(typed: string): string | undefined {
  const url = URL.parse(/^https?:/i.test(typed) ? typed : `https://${typed}`);
  return url?.hostname.includes('.') ? url.href : undefined;
}

function videoAddress(typed: string): string | undefined {
  const address = webAddress(typed);
  return address && playerOf(address, [])?.tag === 'iframe' ? address : undefined;
}

export function FilePicker({ kind, onPick, onClose }: Props): ReactNode {
  function pick(file: string): void {
    onClose();
    onPick(file);
  }
  return (
    <Dialog
      title={{ picture: t.choosePicture, video: t.chooseVideo, pdf: t.choosePdf, font: t.chooseFont }[kind]}
      onClose={onClose}
    >
      {kind === 'video' && (
        <AddressBox
          label={t.videoLink}
          button={t.useLink}
          refusal={t.notVideoLink}
          read={videoAddress}
          onDone={pick}
        />
      )}
      {kind === 'pdf' && (
        <AddressBox
          label={t.pdfLink}
          button={t.useLink}
          refusal={t.notPdfLink}
          read={webAddress}
          onDone={pick}
        />
      )}
      <FileGrid kind={kind} onOpen={({ file }) => pick(file)} onUpload={pick} />
    </Dialog>
  );
}
