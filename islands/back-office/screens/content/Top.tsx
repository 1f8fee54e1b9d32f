import { Link } from '@tanstack/react-router';
import type { ComponentProps, ReactNode } from 'react';
import type { Outline } from '#src/domain/outline.ts';
import { Title } from '../../parts/display.tsx';
import { screens } from '../../words.ts';

export const CONTENT_PATH = '/content/{-$collection}/{-$key}';

type LinkProps = Pick<ComponentProps<'a'>, 'className' | 'children'> & {
  collection?: string;
  entry?: string;
};

/** To the editor's home, a list or an entry. */
export function ContentLink({ collection, entry, ...link }: LinkProps): ReactNode {
  return (
    <Link to={CONTENT_PATH} params={{ collection, key: entry }} activeOptions={{ exact: true }} {...link} />
  );
}

interface Props {
  title: string;
  /** The list that the entry is in. */
  under?: Outline;
  about?: ReactNode;
  children?: ReactNode;
}

/** The top of a list or a form, with the way back. */
export function Top({ title, under, about, children }: Props): ReactNode {
  return (
    <header>
      <div className="min-w-0 flex-1 basis-80">
        <p className="trail">
          <ContentLink>{screens.content}</ContentLink>
          {under && !under.isSingle && <ContentLink collection={under.name}>{under.plural}</ContentLink>}
        </p>
        <Title preventScroll>{title}</Title>
        {about && <div className="actions mt-1.5 text-muted">{about}</div>}
      </div>
      <div className="actions">{children}</div>
    </header>
  );
}
