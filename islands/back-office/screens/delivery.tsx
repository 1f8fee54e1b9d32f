import type { ReactNode } from 'react';
import type { AdminLead } from '#src/contracts/back-office.ts';
import { deliveryFailures, officeMailMessages } from '#src/i18n/messages/office-mail.ts';
import { Action } from '../parts/Action.tsx';
import { Badge } from '../parts/display.tsx';
import { texts } from '../state.ts';
import { useResource } from '../use-resource.ts';

const TONES = { none: 'plain', pending: 'waiting', sent: 'good', dead: 'bad', expired: 'plain' } as const;

/** The reasons that the senders store, the first match winning. */
const FAILURES = [
  [/^E(NO)?AUTH/, 'mailLogin'],
  [/^ETLS/, 'mailEncryption'],
  [/^E[A-Z]+ \d/, 'mailRefused'],
  [/^E(CONNECTION|SOCKET|TIMEDOUT|DNS|PROTOCOL)/, 'mailAway'],
  [/^answered/, 'crmRefused'],
  [/in time$|reached$/, 'crmAway'],
  [/no longer set$/, 'crmUnset'],
] as const;

/** With the receiver's own code, for whoever staff turn to. */
export function failureInWords(reason: string): string {
  const t = texts(deliveryFailures);
  const words = t[FAILURES.find(([pattern]) => pattern.test(reason))?.[1] ?? 'own'];
  const code = /\d{3}$/.exec(reason)?.[0];
  return code ? `${words} ${t.code(code)}` : words;
}

export function DeliveryBadge({ state }: { state: AdminLead['delivery'] }): ReactNode {
  return <Badge tone={TONES[state]}>{texts(officeMailMessages)[state]}</Badge>;
}

export function Replay({ id, canExpire }: { id: string; canExpire?: boolean }): ReactNode {
  const t = texts(officeMailMessages);
  return (
    <Action
      label={t.replay}
      call={`POST /outbox/${encodeURIComponent(id)}/replay`}
      consequences={() => [t.replaysOne, t.mayFailAgain, canExpire && t.lateIsDropped]}
    />
  );
}

/** Shows only while there are leads from before the CRM's address was set. */
export function SendOlderLeads(): ReactNode {
  const t = texts(officeMailMessages);
  const count = useResource<{ data: { count: number } }>('/outbox/older-leads').reply?.data.count;
  if (!count) return null;
  return (
    <Action
      label={t.sendOlder}
      call="POST /outbox/older-leads"
      about={t.aboutOlder(count)}
      consequences={() => [t.olderGo, t.olderMayBeContacted]}
    />
  );
}
