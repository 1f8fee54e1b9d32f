import type { ReactNode } from 'react';
import { WARNING_DAYS, type OutboxWarnings } from '#src/contracts/outbox.ts';
import { officeMailMessages } from '#src/i18n/messages/office-mail.ts';
import { moment } from '../format.ts';
import { may, texts } from '../state.ts';
import { placeOf } from '../use-place.ts';
import { useResource } from '../use-resource.ts';
import { failureInWords } from './delivery.tsx';

const POLL_MS = 60_000;

interface Warning {
  title: string;
  detail?: string;
  /** The outbox's filters that list what it counts. */
  list?: { state: string; to: 'mail' | 'crm' };
}

function warningsOf({
  stuck,
  deadForCrm,
  deadMail,
  expiredMail,
  isProxyUncounted,
}: OutboxWarnings): Warning[] {
  const t = texts(officeMailMessages);
  const all: (Warning | false)[] = [
    ...stuck.map(({ to, count, since, lastError }) => ({
      title: t[`${to}Stuck`](count, moment(since)),
      detail: `${failureInWords(lastError)} ${t.keepsTrying}`,
      list: { state: 'pending', to },
    })),
    deadForCrm > 0 && { title: t.deadForCrm(deadForCrm), list: { state: 'dead', to: 'crm' } },
    deadMail > 0 && { title: t.deadMail(deadMail, WARNING_DAYS), list: { state: 'dead', to: 'mail' } },
    expiredMail > 0 && {
      title: t.expiredMail(expiredMail, WARNING_DAYS),
      list: { state: 'expired', to: 'mail' },
    },
    isProxyUncounted && { title: t.proxyUncounted, detail: t.aboutProxy },
  ];
  return all.filter((warning) => warning !== false);
}

function Warnings(): ReactNode {
  const { reply } = useResource<{ data: OutboxWarnings }>('/outbox/warnings', undefined, {
    everyMs: POLL_MS,
  });
  const warnings = reply ? warningsOf(reply.data) : [];
  if (!warnings.length) return null;
  return (
    <ul className="problem grid gap-3" aria-label={texts(officeMailMessages).warnings}>
      {warnings.map(({ title, detail, list }) => (
        <li key={title}>
          {list ? (
            <a className="underline" href={placeOf('outbox', list)}>
              {title}
            </a>
          ) : (
            title
          )}
          {detail && <p className="font-normal text-ink">{detail}</p>}
        </li>
      ))}
    </ul>
  );
}

/** For the first screen. It shows nothing while all is well. */
export function DeliveryWarnings(): ReactNode {
  return may('GET /outbox/warnings') && <Warnings />;
}
