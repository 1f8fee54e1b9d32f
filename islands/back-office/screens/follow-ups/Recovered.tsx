import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { followUpCalls } from '#src/contracts/follow-ups.ts';
import { useRead } from '../../api.ts';
import { count, money } from '../../format.ts';
import { t } from './words.ts';

/** One line for a report of the last `days`. Nothing until a follow-up has been sent. */
export function Recovered({ days }: { days: string | undefined }): ReactNode {
  const total = useRead(followUpCalls.recovered, { query: { days } }).data?.data.total;
  if (!total?.sent && !total?.orders) return null;
  return (
    <p className="task bg-leaf-soft">
      {t.recovered(money(total.revenue), count(total.orders), count(total.sent))}
      <Link className="link" to="/follow-ups/{-$kind}" params={{ kind: undefined }}>
        {t.seeAll}
      </Link>
    </p>
  );
}
