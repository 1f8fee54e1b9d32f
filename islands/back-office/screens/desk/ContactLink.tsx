import { Link, useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { deskCalls } from '#src/contracts/desk.ts';
import { useRead } from '../../api.ts';
import { desk as t } from './words.ts';

/** Leads to the record that an address is on. A robot's lead has none. */
export function ContactLink({ email }: { email: string }): ReactNode {
  const id = useRead(deskCalls.list, { query: { email, country: '' } }).data?.data[0]?.id;
  const { person: open } = useParams({ strict: false });
  if (!id || id === open) return null;
  return (
    <Link className="button-quiet" to="/contacts/{-$person}" params={{ person: id }}>
      {t.openRecord}
    </Link>
  );
}
