/** Small parts that only show something. */
import { Fragment, useState, type ReactNode } from 'react';
import { writtenPhone } from '#src/domain/written-phone.ts';
import { officeMessages } from '#src/i18n/messages/office.ts';
import { screenNames } from '#src/i18n/messages/office-screens.ts';
import { texts } from '../state.ts';
import type { Resource } from '../use-resource.ts';

export type Tone = 'good' | 'waiting' | 'bad' | 'plain';
export type ScreenId = keyof ReturnType<typeof screenNames>;

/** `svg` is one of Lucide's files. */
export function Icon({ svg }: { svg: string }): ReactNode {
  return <span className="flex-none *:size-4.5" aria-hidden dangerouslySetInnerHTML={{ __html: svg }} />;
}

export function Heading({
  screen,
  about,
  children,
}: {
  screen: ScreenId;
  about: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <header>
      <div className="flex-1 basis-80">
        <h1 tabIndex={-1}>{texts(screenNames)[screen]}</h1>
        <p className="mt-1 text-muted">{about}</p>
      </div>
      <div className="actions">{children}</div>
    </header>
  );
}

export function Badge({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return (
    <span className="badge" data-tone={tone}>
      {children}
    </span>
  );
}

/** A cell's main line with a quieter one under it. */
export function twoLines(main: ReactNode, detail: ReactNode): ReactNode {
  return (
    <span>
      {main} <small>{detail}</small>
    </span>
  );
}

/** Formatted, and a link that dials it. */
export function phoneLink(stored: string | null | undefined): ReactNode {
  return (
    stored && (
      <a className="link relative whitespace-nowrap" href={`tel:${stored}`}>
        {writtenPhone(stored)}
      </a>
    )
  );
}

/** Labelled values. Those that are empty are left out. */
export function Facts({ of }: { of: [label: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className="facts">
      {of
        .filter(([, value]) => Boolean(value) || value === 0)
        .map(([label, value], place) => (
          <Fragment key={place}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
    </dl>
  );
}

export function LinkToCopy({
  url,
  label,
  isQuiet,
}: {
  url: string;
  label: string;
  isQuiet?: boolean;
}): ReactNode {
  const t = texts(officeMessages);
  const [isCopied, setIsCopied] = useState(false);
  return (
    <div className="flex items-end gap-2">
      <label className="grid flex-1 grid-cols-1 gap-1.5 text-sm font-semibold">
        {label}
        <input className="field font-normal" readOnly value={url} onFocus={({ target }) => target.select()} />
      </label>
      <button
        type="button"
        className={isQuiet ? 'button-quiet' : 'button'}
        aria-live="polite"
        onClick={() => void navigator.clipboard.writeText(url).then(() => setIsCopied(true))}
      >
        {isCopied ? t.copied : t.copy}
      </button>
    </div>
  );
}

/** What a resource holds, or that it is on its way or has failed. */
export function Loaded<Reply>({
  resource: { reply, failure, reload },
  children,
}: {
  resource: Resource<Reply>;
  children: (reply: Reply) => ReactNode;
}): ReactNode {
  const t = texts(officeMessages);
  return (
    <>
      {failure && (
        <p role="alert" className="problem">
          {failure}{' '}
          <button type="button" className="underline" onClick={reload}>
            {t.retry}
          </button>
        </p>
      )}
      {reply && children(reply)}
      {!reply && !failure && <span role="status" aria-label={t.loading} className="spinner mx-auto my-12" />}
    </>
  );
}
