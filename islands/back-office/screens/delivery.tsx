import type { ReactNode } from 'react';
import type { AdminLead } from '#src/contracts/back-office.ts';
import { officeLeadMessages } from '#src/i18n/messages/office-leads.ts';
import { Action } from '../parts/Action.tsx';
import { Badge } from '../parts/display.tsx';
import { texts } from '../state.ts';

const TONES = { none: 'plain', pending: 'waiting', sent: 'good', dead: 'bad', expired: 'bad' } as const;

export function DeliveryBadge({ state }: { state: AdminLead['delivery'] }): ReactNode {
  return <Badge tone={TONES[state]}>{texts(officeLeadMessages)[state === 'expired' ? 'dead' : state]}</Badge>;
}

export function Replay({ id }: { id: string }): ReactNode {
  const t = texts(officeLeadMessages);
  return (
    <Action label={t.replay} about={t.aboutReplay} call={`POST /outbox/${encodeURIComponent(id)}/replay`} />
  );
}
