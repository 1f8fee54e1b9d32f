import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { EntryRef, PublishProblem } from '#src/contracts/publishing.ts';
import type { VersionPath } from '#src/domain/versions.ts';
import { $preferences } from '../../state.ts';
import { batches as t } from '../../words.ts';
import { CONTENT_PATH } from '../content/Top.tsx';

interface LinkProps {
  entry: EntryRef & { field?: VersionPath };
  className: string;
  children: ReactNode;
}

/** To an entry's form, and to one of its fields. */
export function EntryLink({ entry, ...link }: LinkProps): ReactNode {
  const { collection, key, field } = entry;
  // A picture is described in the library.
  if (collection === 'pictures') return <Link to="/library/{-$tab}" {...link} />;
  return <Link to={CONTENT_PATH} params={{ collection, key }} search={{ field: field?.join() }} {...link} />;
}

export function Problems({ problems }: { problems: PublishProblem[] }): ReactNode {
  return problems.map(({ code, message, details, entry }, index) => (
    <div key={index} className={`problem wrap-anywhere ${code === 'warning' ? 'bg-sun-soft text-ink' : ''}`}>
      {message[$preferences.get().locale]}{' '}
      {entry && (
        <EntryLink entry={entry} className="whitespace-nowrap underline">
          {t.mend}
        </EntryLink>
      )}
      <p className="mt-1 font-mono text-xs font-normal empty:hidden" lang="en">
        {details.join('\n')}
      </p>
    </div>
  ));
}
