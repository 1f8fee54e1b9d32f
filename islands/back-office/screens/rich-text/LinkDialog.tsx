import type { Editor } from '@tiptap/react';
import type { ReactNode } from 'react';
import { Dialog } from '../../parts/Dialog.tsx';
import { richText as t } from '../../words.ts';
import { AddressBox } from '../pictures/AddressBox.tsx';
import { isSafeLink } from './schema.ts';

function addressMeant(typed: string): string | undefined {
  if (/^[^\s:/@]+@[^\s:/@]+\.\w+$/.test(typed)) return `mailto:${typed}`;
  if (/^(\/(?!\/)|#)\S*$/.test(typed)) return typed;
  const whole = /^[^\s:/]+\.[^\s:/]+(\/|$)/.test(typed) ? `https://${typed}` : typed;
  return isSafeLink(whole) ? URL.parse(whole)?.href : undefined;
}

export function LinkDialog({ editor, onClose }: { editor: Editor; onClose: () => void }): ReactNode {
  const current = editor.getAttributes('link').href as string | undefined;

  function link(href?: string): void {
    onClose();
    const chain = editor.chain().extendMarkRange('link');
    if (!href) chain.unsetLink();
    else if (current || !editor.state.selection.empty) chain.setLink({ href });
    else {
      const text = href.replace(/^(https?:\/\/|mailto:)|(?<=\w)\/$/g, '');
      chain.insertContent({ type: 'text', text, marks: [{ type: 'link', attrs: { href } }] });
    }
    chain.run();
  }

  return (
    <Dialog title={t.link} onClose={onClose}>
      <AddressBox
        label={t.address}
        button={t.apply}
        refusal={t.notAddress}
        initial={current}
        read={addressMeant}
        onDone={link}
      />
      {current && (
        <button type="button" className="button-quiet justify-self-start" onClick={() => link()}>
          {t.unlink}
        </button>
      )}
    </Dialog>
  );
}
