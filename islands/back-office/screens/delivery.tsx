import type { ReactNode } from 'react';
import type { AdminLead } from '#src/contracts/back-office.ts';
import { outboxCalls } from '#src/contracts/outbox.ts';
import { useRead } from '../api.ts';
import { Action } from '../parts/Action.tsx';
import { Badge } from '../parts/display.tsx';
import { outbox as t, undelivered } from '../words.ts';

const TONES = { none: 'plain', pending: 'waiting', sent: 'good', dead: 'bad', expired: 'plain' } as const;

/** The reasons that the senders store, the first match winning. */
const FAILURES = [
  [/^E(NO)?AUTH/, 'mailLogin'],
  [/^ETLS/, 'mailEncryption'],
  [/^E[A-Z]+ \d/, 'mailRefused'],
  [/^E(CONNECTION|SOCKET|TIMEDOUT|DNS|PROTOCOL)/, 'mailAway'],
  [/^platform answered/, 'adsRefused'],
  [/^platform has no/, 'adsUnset'],
  [/^platform/, 'adsAway'],
  [/^answered/, 'crmRefused'],
  [/in time$|reached$/, 'crmAway'],
  [/no longer set$/, 'crmUnset'],
] as const;

/** With the receiver's own code, for whoever staff turn to. */
export function failureInWords(reason: string): string {
  const words = undelivered[FAILURES.find(([pattern]) => pattern.test(reason))?.[1] ?? 'own'];
  const code = /\d{3}$/.exec(reason)?.[0];
  return code ? `${words} ${undelivered.code(code)}` : words;
}

export function DeliveryBadge({ state }: { state: AdminLead['delivery'] }): ReactNode {
  return <Badge tone={TONES[state]}>{t[state]}</Badge>;
}

export function Replay({ id, canExpire }: { id: string; canExpire?: boolean }): ReactNode {
  return (
    <Action
      label={t.replay}
      call={outboxCalls.replay}
      params={{ id }}
      consequences={[t.replaysOne, t.mayFailAgain, canExpire && t.lateIsDropped]}
    />
  );
}

/** Shows only while there are leads from before the CRM's address was set. */
export function SendOlderLeads(): ReactNode {
  const count = useRead(outboxCalls.countOlderLeads, {}).data?.data.count;
  if (!count) return null;
  return (
    <Action
      label={t.sendOlder}
      call={outboxCalls.sendOlderLeads}
      about={t.aboutOlder(count)}
      consequences={[t.olderGo, t.olderMayBeContacted]}
    />
  );
}
