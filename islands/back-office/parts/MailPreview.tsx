import { useEffect, useRef, type ReactNode } from 'react';

interface Props {
  subject: string;
  html: string;
  words: Record<'subject' | 'preview', string>;
}

/** The mail runs no script. Its frame shares our origin only so that it can be as tall as the mail. */
export function MailPreview({ subject, html, words }: Props): ReactNode {
  const frame = useRef<HTMLIFrameElement>(null);
  function follow(): void {
    const [element, page] = [frame.current, frame.current?.contentDocument?.documentElement];
    if (element && page) element.style.height = `${page.offsetHeight}px`;
  }
  useEffect(() => {
    addEventListener('resize', follow);
    return () => removeEventListener('resize', follow);
  }, []);
  return (
    <div className="overflow-hidden rounded-2xl border border-line bg-white">
      <p className="border-b border-line px-4 py-3 text-sm wrap-anywhere">
        <span className="text-muted">{words.subject}:</span> <b>{subject}</b>
      </p>
      <iframe
        ref={frame}
        title={words.preview}
        sandbox="allow-same-origin"
        srcDoc={html}
        onLoad={follow}
        className="block h-120 w-full"
      />
    </div>
  );
}
