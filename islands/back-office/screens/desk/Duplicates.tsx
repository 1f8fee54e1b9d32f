/** Merging two records of one person, and taking a wrong merge apart. */
import { Link } from '@tanstack/react-router';
import { useEffect, useState, type ReactNode } from 'react';
import { deskCalls, type Person, type PersonRecord } from '#src/contracts/desk.ts';
import { mergedStage } from '#src/domain/person.ts';
import { writtenPhone } from '#src/domain/written-phone.ts';
import { useRead } from '../../api.ts';
import { Action } from '../../parts/Action.tsx';
import { Loaded } from '../../parts/display.tsx';
import { Control } from '../../parts/fields.tsx';
import type { Consequence } from '../../parts/Form.tsx';
import { searchBox, TYPING_PAUSE_MS } from '../../parts/List.tsx';
import { leads } from '../../words.ts';
import { joined } from '../billing/Ledger.tsx';
import { desk as t, stages } from './words.ts';

interface Props {
  person: PersonRecord;
  tell: (outcome: string) => void;
}

const MAX_FOUND = 5;
const ROW = 'flex items-center justify-between gap-3 rounded-xl bg-sand px-3.5 py-2.5 text-sm';

function whatMergingDoes(kept: Person, other: Person): Consequence[] {
  const [phone, consultant] = [kept.phone || other.phone, kept.consultant ?? other.consultant];
  const stage = stages[mergedStage(kept.stage, other.stage)];
  return [
    t.mergeKeeps,
    t.mergeDetails(joined(kept.name || other.name, phone && writtenPhone(phone), stage, consultant?.name)),
    other.consultant && other.consultant.id !== consultant?.id && t.losesPerson(other.consultant.name),
    t.accountsApart,
    t.canSeparate,
  ];
}

function Candidates({ person, tell, others }: Props & { others: Person[] }): ReactNode {
  return (
    <ul className="grid grid-cols-1 gap-2">
      {others.map((other) => (
        <li key={other.id} className={ROW}>
          <Link
            className="min-w-0 wrap-anywhere hover:underline"
            to="/contacts/{-$person}"
            params={{ person: other.id }}
          >
            <b className="block">{other.name}</b> {other.email}
          </Link>
          <Action
            label={t.merge}
            subject={other.email}
            about={t.aboutMerge(other.email, person.email)}
            call={deskCalls.merge}
            params={{ id: person.id }}
            body={{ otherId: other.id }}
            consequences={whatMergingDoes(person, other)}
            onDone={() => tell(t.wasMerged(other.email))}
          />
        </li>
      ))}
    </ul>
  );
}

function Found({ search, ...props }: Props & { search: string }): ReactNode {
  return (
    <Loaded read={useRead(deskCalls.list, { query: { search, country: '', limit: MAX_FOUND + 1 } })}>
      {({ data }) => {
        const others = data.filter(({ id }) => id !== props.person.id).slice(0, MAX_FOUND);
        if (others.length) return <Candidates {...props} others={others} />;
        return (
          <p role="status" className="text-sm text-muted">
            {t.noOther}
          </p>
        );
      }}
    </Loaded>
  );
}

export function Duplicates(props: Props): ReactNode {
  const { id, addresses, samePhone } = props.person;
  const [typed, setTyped] = useState('');
  const [search, setSearch] = useState('');
  useEffect(() => {
    const pause = setTimeout(() => setSearch(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(pause);
  }, [typed]);

  return (
    <section className="box">
      <h2>{t.duplicates}</h2>
      {samePhone.length > 0 && (
        <>
          <p className="text-sm text-muted">{t.samePhone}</p>
          <Candidates {...props} others={samePhone} />
        </>
      )}
      {addresses.length > 1 && <p className="text-sm text-muted">{t.mergedHere}</p>}
      {addresses.length > 1 && (
        <ul className="grid grid-cols-1 gap-2">
          {addresses.slice(1).map((email) => (
            <li key={email} className={ROW}>
              <span className="min-w-0 wrap-anywhere">{email}</span>
              <Action
                label={t.separate}
                subject={email}
                call={deskCalls.separate}
                params={{ id }}
                body={{ email }}
                consequences={[t.separateTakes(email), t.separateRestores, t.separateLeaves]}
                onDone={() => props.tell(t.wasSeparated(email))}
              />
            </li>
          ))}
        </ul>
      )}
      <Control
        name="other"
        spec={{ ...searchBox(leads.searchHint), label: t.findOther }}
        value={typed}
        onChange={setTyped}
      />
      {search && <Found {...props} search={search} />}
    </section>
  );
}
