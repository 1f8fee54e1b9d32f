/** Small parts that only show something. */
import type { UseQueryResult } from '@tanstack/react-query';
import { Link, useMatch, useParams, useRouterState } from '@tanstack/react-router';
import { Fragment, useEffect, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { writtenPhone } from '#src/domain/written-phone.ts';
import { explain } from '../api.ts';
import { common, screens } from '../words.ts';

export type Tone = 'good' | 'waiting' | 'bad' | 'plain';

/** `svg` is one of Lucide's files. */
export function Icon({ svg }: { svg: string }): ReactNode {
  return <span className="flex-none *:size-4.5" aria-hidden dangerouslySetInnerHTML={{ __html: svg }} />;
}

type IconButtonProps = ComponentProps<'button'> & { svg: string; label: string };

export function IconButton({ svg, label, ...button }: IconButtonProps): ReactNode {
  return (
    <button type="button" className="icon-button" aria-label={label} {...button}>
      <Icon svg={svg} />
    </button>
  );
}

type TitleProps = Pick<ComponentProps<'h1'>, 'className' | 'children'> & { preventScroll?: boolean };

/** No page loads, so a screen's title takes the focus to tell a screen reader that the screen has changed. */
export function Title({ preventScroll = false, ...heading }: TitleProps): ReactNode {
  const ref = useRef<HTMLHeadingElement>(null);
  const address = useRouterState({ select: ({ resolvedLocation }) => resolvedLocation?.href });
  useEffect(() => {
    // A tab or a filter keeps it, and so does the list of languages or countries.
    if (!document.activeElement?.closest('main, select')) ref.current?.focus({ preventScroll });
  }, [address, preventScroll]);
  return <h1 ref={ref} tabIndex={-1} {...heading} />;
}

/** The screen's name, what it is for, and its main buttons. */
export function Heading({ about, children }: { about: string; children?: ReactNode }): ReactNode {
  const screen = useMatch({ strict: false, select: ({ staticData }) => staticData.screen?.id });
  return (
    <header>
      <div className="flex-1 basis-80">
        <Title>{screen && screens[screen]}</Title>
        <p className="mt-1 text-muted">{about}</p>
      </div>
      <div className="actions">{children}</div>
    </header>
  );
}

/** Links to the route's `$tab`, so that each tab has an address and Back works. The first is the default. */
export function Tabs({ of }: { of: Record<string, [label: string, content: ReactNode]> }): ReactNode {
  const { tab: current } = useParams({ strict: false });
  const tabs = Object.entries(of);
  const [shown, [, content] = []] = tabs.find(([tab]) => tab === current) ?? tabs[0] ?? [];
  return (
    <>
      {tabs.length > 1 && (
        <div className="actions text-sm">
          {tabs.map(([tab, [label]]) => (
            <Link
              key={tab}
              to="."
              params={{ tab }}
              resetScroll={false}
              className="chip"
              aria-current={tab === shown ? 'page' : undefined}
            >
              {label}
            </Link>
          ))}
        </div>
      )}
      <div key={shown} className="contents">
        {content}
      </div>
    </>
  );
}

/** A failure, if there is one. */
export function Problem({ children }: { children: ReactNode }): ReactNode {
  return (
    children && (
      <p role="alert" className="problem">
        {children}
      </p>
    )
  );
}

export function Caution({ children }: { children: ReactNode }): ReactNode {
  return children && <p className="problem bg-sun-soft text-ink">{children}</p>;
}

/** What an action came to. It takes the focus, since the button that had it may have gone. */
export function Outcome({ children }: { children: string }): ReactNode {
  const ref = useRef<HTMLParagraphElement>(null);
  useEffect(() => ref.current?.focus(), [children]);
  return (
    children && (
      <p ref={ref} role="status" tabIndex={-1} className="problem bg-leaf-soft text-ink wrap-anywhere">
        {children}
      </p>
    )
  );
}

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return (
    <div role="status" className="empty">
      {children}
    </div>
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

export function CopyButton({ text, isQuiet }: { text: string; isQuiet?: boolean | undefined }): ReactNode {
  const [isCopied, setIsCopied] = useState(false);
  return (
    <button
      type="button"
      className={isQuiet ? 'button-quiet' : 'button'}
      aria-live="polite"
      onClick={() => void navigator.clipboard.writeText(text).then(() => setIsCopied(true))}
    >
      {isCopied ? common.copied : common.copy}
    </button>
  );
}

export function LinkToCopy(props: { url: string; label: string; isQuiet?: boolean }): ReactNode {
  const { url, label, isQuiet } = props;
  return (
    <div className="flex items-end gap-2">
      <label className="grid flex-1 grid-cols-1 gap-1.5 text-sm font-semibold">
        {label}
        <input className="field font-normal" readOnly value={url} onFocus={({ target }) => target.select()} />
      </label>
      <CopyButton text={url} isQuiet={isQuiet} />
    </div>
  );
}

export function Spinner(): ReactNode {
  return <span role="status" aria-label={common.loading} className="spinner mx-auto my-12" />;
}

interface LoadedProps<Reply> {
  read: UseQueryResult<Reply>;
  children: (reply: Reply) => ReactNode;
}

/** What was read, or that it is on its way or has failed. */
export function Loaded<Reply>({ read: { data, error, refetch }, children }: LoadedProps<Reply>): ReactNode {
  return (
    <>
      {error && (
        <Problem>
          {explain(error)}{' '}
          <button type="button" className="underline" onClick={() => void refetch()}>
            {common.retry}
          </button>
        </Problem>
      )}
      {data && children(data)}
      {!data && !error && <Spinner />}
    </>
  );
}
