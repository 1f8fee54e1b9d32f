import type { ReactNode } from 'react';

interface Props {
  /** The fragment that a tab's name is added to. */
  base: string;
  current: string | undefined;
  tabs: Record<string, [label: string, content: ReactNode]>;
}

/** Links, so that each tab has an address and Back works. The first is the default. */
export function Tabs({ base, current = '', tabs }: Props): ReactNode {
  const entries = Object.entries(tabs);
  const [shown, [, content] = []] = entries.find(([name]) => name === current) ?? entries[0] ?? [];
  return (
    <>
      {entries.length > 1 && (
        <div className="actions text-sm">
          {entries.map(([name, [label]]) => (
            <a
              key={name}
              href={`#${base}/${name}`}
              className="chip"
              aria-current={name === shown ? 'page' : undefined}
            >
              {label}
            </a>
          ))}
        </div>
      )}
      <div key={shown} className="contents">
        {content}
      </div>
    </>
  );
}
