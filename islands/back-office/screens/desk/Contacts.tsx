import { useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { deskCalls } from '#src/contracts/desk.ts';
import { useRead } from '../../api.ts';
import { Facts, Heading, Loaded, phoneLink } from '../../parts/display.tsx';
import { common } from '../../words.ts';
import { lostReasons, stages } from './words.ts';

function Contact({ id }: { id: string }): ReactNode {
  return (
    <Loaded read={useRead(deskCalls.get, { params: { id } })}>
      {({ data: { name, email, phone, stage, lostReason } }) => (
        <Facts
          of={[
            [common.name, name],
            [common.email, email],
            [common.phone, phoneLink(phone)],
            [common.status, lostReason ? lostReasons[lostReason] : stages[stage]],
          ]}
        />
      )}
    </Loaded>
  );
}

export default function Contacts(): ReactNode {
  const { person } = useParams({ strict: false });
  return (
    <>
      <Heading about="" />
      {person && <Contact id={person} />}
    </>
  );
}
