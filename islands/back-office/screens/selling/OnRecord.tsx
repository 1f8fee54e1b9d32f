/** A consultant's part of a person's record. */
import { useState, type ReactNode } from 'react';
import { consultantCalls, sellingCalls } from '#src/contracts/consultants.ts';
import type { Person } from '#src/contracts/desk.ts';
import { refresh, useRead } from '../../api.ts';
import { Action } from '../../parts/Action.tsx';
import { Loaded } from '../../parts/display.tsx';
import { SellingButtons } from './buttons.tsx';
import { recipientField } from './Consultants.tsx';
import { OfferDialog } from './OfferDialog.tsx';
import { roster } from './words.ts';

export function Selling(person: Person): ReactNode {
  const read = useRead(sellingCalls.card, { params: { id: person.id } });
  const [isOffering, setIsOffering] = useState(false);
  return (
    <>
      <Loaded read={read}>
        {({ data }) => (
          <SellingButtons
            card={data}
            now={read.dataUpdatedAt}
            onChange={refresh}
            onOffer={() => setIsOffering(true)}
          />
        )}
      </Loaded>
      {isOffering && <OfferDialog person={person} onClose={() => setIsOffering(false)} />}
    </>
  );
}

export function Reassign({ id, consultant }: Person): ReactNode {
  const sellers = useRead(consultantCalls.list, {}, { once: true }).data?.data;
  return (
    sellers && (
      <Action
        label={roster.reassign}
        call={consultantCalls.assign}
        params={{ id }}
        fields={{ to: { ...recipientField(sellers), defaultValue: consultant?.id ?? '' } }}
      />
    )
  );
}
