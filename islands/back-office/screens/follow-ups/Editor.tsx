import { Link } from '@tanstack/react-router';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { FollowUp } from '#src/contracts/follow-ups.ts';
import { screens } from '../../words.ts';
import { Switch } from './Switch.tsx';
import { TextForm } from './TextForm.tsx';
import { nameOf, t, whenItGoes } from './words.ts';

/** One follow-up. Each language's form stays while another is shown, and keeps what was typed. */
export function Editor({ kind, isOn, texts }: FollowUp): ReactNode {
  const [shown, setShown] = useState(texts[0]?.locale);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <>
      <header>
        <div className="flex-1 basis-80">
          <p className="trail">
            <Link to="/follow-ups/{-$kind}" params={{ kind: undefined }} activeOptions={{ exact: true }}>
              {screens['follow-ups']}
            </Link>
          </p>
          <h1 ref={heading} tabIndex={-1}>
            {nameOf(kind)}
          </h1>
          <p className="mt-1 text-muted">{whenItGoes(kind)}</p>
        </div>
        <Switch kind={kind} isOn={isOn} />
      </header>
      {texts.length > 1 && (
        <div role="group" aria-label={t.language} className="actions text-sm">
          {texts.map(({ locale }) => (
            <button
              key={locale}
              type="button"
              className="chip"
              aria-current={locale === shown ? 'page' : undefined}
              onClick={() => setShown(locale)}
            >
              {locale === 'pt-br' ? t.portuguese : t.spanish}
            </button>
          ))}
        </div>
      )}
      {texts.map((text) => (
        <TextForm key={text.locale} kind={kind} saved={text} isShown={text.locale === shown} />
      ))}
    </>
  );
}
