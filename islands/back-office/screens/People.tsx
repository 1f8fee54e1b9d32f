import { useState, type ReactNode } from 'react';
import { peopleCalls, type PersonalRecords, type RecordKind } from '#src/contracts/people.ts';
import { inWords } from '../format.ts';
import { Action, Download } from '../parts/Action.tsx';
import { Empty, Facts, Heading } from '../parts/display.tsx';
import { Form, type Consequence } from '../parts/Form.tsx';
import { common, people as t, recordNames } from '../words.ts';

interface Person {
  email: string;
  records: PersonalRecords;
  isErased?: boolean;
}

function whatErasureDoes(records: PersonalRecords): Consequence[] {
  const has = (kind: RecordKind): boolean => Boolean(records[kind]?.length);
  const account = records.accounts?.[0];
  const courses = account?.enrolments.filter(({ product }) => product.startsWith('course:')).length ?? 0;
  const others = records.contact?.slice(1).map(({ email }) => email) ?? [];
  return [
    others.length > 0 && t.coversMerged(inWords(others)),
    has('contact') && t.losesNotes,
    account && t.losesAccount,
    courses > 0 && t.losesCourses(courses),
    has('orders') && t.ordersStay,
    has('registrations') && t.losesPlaces,
    has('chatMessages') && t.losesChat,
    has('prizes') && t.losesPrizes,
    has('unsentMessages') && t.dropsUnsent,
    t.staysElsewhere,
    t.isFinal,
  ];
}

function Found({ email, records, isErased, onErased }: Person & { onErased: () => void }): ReactNode {
  const held = Object.entries(records).filter(([, rows]) => rows.length);
  if (!held.length) return <Empty>{isErased ? t.erased(email) : t.nothingHeld(email)}</Empty>;

  const file = (): Blob => new Blob([JSON.stringify(records, null, 2)], { type: 'application/json' });
  return (
    <section className="box">
      <h2>{email}</h2>
      <Facts of={held.map(([kind, rows]) => [recordNames[kind as RecordKind], rows.length])} />
      <div className="actions">
        <Download file={file} name={`${email}.json`} label={t.downloadData} />
        <Action
          label={t.erase}
          about={t.aboutErase(email)}
          consequences={whatErasureDoes(records)}
          call={peopleCalls.erase}
          body={{ email }}
          conflict={t.partlyPaid}
          onDone={onErased}
        />
      </div>
    </section>
  );
}

export function People(): ReactNode {
  const [person, setPerson] = useState<Person>();
  return (
    <>
      <Heading about={t.about} />
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
        <div className="box">
          <Form
            fields={{ email: { label: common.email, type: 'email' } }}
            call={peopleCalls.export}
            label={common.search}
            onDone={({ data }, { email = '' }) => setPerson({ email, records: data })}
          />
        </div>
        {person && (
          <Found {...person} onErased={() => setPerson({ ...person, records: {}, isErased: true })} />
        )}
      </div>
    </>
  );
}
