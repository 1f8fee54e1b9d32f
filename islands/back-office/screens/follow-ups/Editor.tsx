import { Link, useBlocker } from '@tanstack/react-router';
import { useEffect, useRef, type ReactNode } from 'react';
import type { FollowUp, Wording } from '#src/contracts/follow-ups.ts';
import type { Locale } from '#src/domain/countries.ts';
import { useKeptTyping } from '../../parts/use-kept-typing.ts';
import { screens } from '../../words.ts';
import { Switch } from './Switch.tsx';
import { cleaned, TextForm } from './TextForm.tsx';
import { nameOf, t, whenItGoes } from './words.ts';

/** What has been typed in each language, and which is in view. */
type Typed = Partial<Record<Locale, Wording>> & { shown: Locale | undefined };

/** One follow-up. What is typed stays until it is saved, or its writer agrees to leave it. */
export function Editor({ kind, isOn, texts }: FollowUp): ReactNode {
  const start: Typed = { shown: texts[0]?.locale };
  const { typed, change, forget } = useKeptTyping(`follow-up ${kind}`, start, { isForAllCountries: true });
  const { shown } = typed;
  const isChanged = texts.some((saved) => {
    const { subject, text } = cleaned(typed[saved.locale] ?? saved);
    return subject !== saved.subject || text !== saved.text;
  });
  useBlocker({
    enableBeforeUnload: isChanged,
    shouldBlockFn() {
      const isStaying = isChanged && !confirm(t.leave);
      if (!isStaying) forget();
      return isStaying;
    },
  });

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
              onClick={() => change({ shown: locale })}
            >
              {locale === 'pt-br' ? t.portuguese : t.spanish}
            </button>
          ))}
        </div>
      )}
      {texts.map((text) => (
        <TextForm
          key={text.locale}
          kind={kind}
          saved={text}
          typed={typed[text.locale] ?? text}
          onType={(wording) => change({ [text.locale]: wording })}
          isShown={text.locale === shown}
        />
      ))}
    </>
  );
}
