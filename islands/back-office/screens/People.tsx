import { useState, type ReactNode } from 'react';
import type { AccountRecord, PersonalRecords, RecordKind } from '#src/contracts/people.ts';
import { officeMessages } from '#src/i18n/messages/office.ts';
import { officePeopleMessages, recordKinds } from '#src/i18n/messages/office-people.ts';
import { write } from '../api.ts';
import { Action } from '../parts/Action.tsx';
import type { Consequence } from '../parts/Consequences.tsx';
import { Facts, Heading } from '../parts/display.tsx';
import { Download } from '../parts/Download.tsx';
import { Form } from '../parts/Form.tsx';
import { texts } from '../state.ts';

interface Person {
  email: string;
  records: PersonalRecords;
  isErased?: boolean;
}

function whatErasureDoes(records: PersonalRecords): Consequence[] {
  const t = texts(officePeopleMessages);
  const has = (kind: RecordKind): boolean => Boolean(records[kind]?.length);
  const [account] = (records.accounts ?? []) as AccountRecord[];
  const courses = account?.enrolments.filter(({ product }) => product.startsWith('course:')).length ?? 0;
  return [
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
  const t = texts(officePeopleMessages);
  const held = Object.entries(records).filter(([, rows]) => rows.length);
  if (!held.length)
    return (
      <p role="status" className="empty">
        {isErased ? t.erased(email) : t.nothingHeld(email)}
      </p>
    );

  const file = `data:application/json,${encodeURIComponent(JSON.stringify(records, null, 2))}`;
  return (
    <section className="box">
      <h2>{email}</h2>
      <Facts of={held.map(([kind, rows]) => [texts(recordKinds)[kind as RecordKind], rows.length])} />
      <div className="actions">
        <Download href={file} name={`${email}.json`} label={t.downloadData} />
        <Action
          label={t.erase}
          about={t.aboutErase(email)}
          consequences={() => whatErasureDoes(records)}
          call="POST /people/erase"
          body={() => ({ email })}
          conflict={t.partlyPaid}
          onDone={onErased}
        />
      </div>
    </section>
  );
}

export function People(): ReactNode {
  const [common, t] = [texts(officeMessages), texts(officePeopleMessages)];
  const [person, setPerson] = useState<Person>();
  return (
    <>
      <Heading screen="people" about={t.about} />
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
        <div className="box">
          <Form
            fields={[{ name: 'email', label: common.email, type: 'email' }]}
            submit={common.search}
            send={async ({ email }) => ({
              email: String(email),
              records: await write<PersonalRecords>('POST /people/export', { email }),
            })}
            onSent={setPerson}
          />
        </div>
        {person && (
          <Found {...person} onErased={() => setPerson({ ...person, records: {}, isErased: true })} />
        )}
      </div>
    </>
  );
}
