import type { ReactNode } from 'react';
import { eventCalls, type EventSummary, type Funnel as Figures } from '#src/contracts/events-admin.ts';
import { POLL_MS, useRead } from '../../api.ts';
import { count, moment, money } from '../../format.ts';
import { Loaded } from '../../parts/display.tsx';
import { $preferences } from '../../state.ts';
import { events as t } from '../../words.ts';

const LIVE_POLL_MS = 10_000;

function share(part: number, whole: number): string {
  const style = { style: 'percent', maximumFractionDigits: part < whole / 10 ? 1 : 0 } as const;
  return (whole && part / whole).toLocaleString($preferences.get().locale, style);
}

/** Someone may pay without coming, so every share is of those who registered. */
function Steps({ figures }: { figures: Figures }): ReactNode {
  const { registered, came, sawOffer, paid, cameAndPaid, sawOfferAndPaid, revenue, window } = figures;
  const steps = [
    [t.registered, registered],
    [t.cameStep, came],
    [t.sawOfferStep, sawOffer],
    [t.paidStep, paid],
  ] as const;
  return (
    <section className="box" aria-label={t.funnel}>
      <ol className="grid grid-cols-2 gap-x-6 gap-y-4 lg:grid-cols-4">
        {steps.map(([label, people], place) => (
          <li key={label} className="grid content-start gap-1 text-sm text-muted">
            <span className="font-semibold">{label}</span>{' '}
            <b className="text-2xl font-extrabold tracking-tight text-ink tabular-nums lg:text-3xl">
              {count(people)}
            </b>{' '}
            <span className="h-2 overflow-hidden rounded-full bg-sand">
              <span
                className="block h-full bg-primary"
                style={{ width: `${registered && (100 * people) / registered}%` }}
              />
            </span>
            {place > 0 && t.ofRegistered(share(people, registered))}
          </li>
        ))}
      </ol>
      <div className="grid gap-1 border-t border-line pt-4 text-sm text-muted">
        <p>
          <b className="text-base text-ink">{t.revenue(money(revenue))}</b>{' '}
          {paid > 0 &&
            t.buyers(count(sawOfferAndPaid), count(cameAndPaid - sawOfferAndPaid), count(paid - cameAndPaid))}
        </p>
        <p>{t.salesWindow(moment(window.from), moment(window.until))}</p>
      </div>
    </section>
  );
}

export function Funnel({ event: { slug, stage } }: { event: EventSummary }): ReactNode {
  const everyMs = stage === 'live' ? LIVE_POLL_MS : POLL_MS;
  const funnel = useRead(eventCalls.funnel, { params: { slug } }, { everyMs });
  return <Loaded read={funnel}>{({ data }) => <Steps figures={data} />}</Loaded>;
}
