import { useState, type ReactNode } from 'react';
import type { PersonalRecords, RecordKind } from '#src/contracts/people.ts';
import { officeMessages } from '#src/i18n/messages/office.ts';
import { officeStaffMessages, recordKinds } from '#src/i18n/messages/office-staff.ts';
import { write } from '../api.ts';
import { Action } from '../parts/Action.tsx';
import { Facts, Heading } from '../parts/display.tsx';
import { Download } from '../parts/Download.tsx';
import { Form } from '../parts/Form.tsx';
import { texts } from '../state.ts';

interface Person {
  email: string;
  records: PersonalRecords;
}

function Found({ email, records, onErased }: Person & { onErased: () => void }): ReactNode {
  const t = texts(officeStaffMessages);
  const held = Object.entries(records).filter(([, rows]) => rows.length);
  if (!held.length)
    return (
      <p role="status" className="empty">
        {t.nothingHeld(email)}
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
  const [common, t] = [texts(officeMessages), texts(officeStaffMessages)];
  const [person, setPerson] = useState<Person>();
  return (
    <>
      <Heading screen="people" about={t.aboutPeople} />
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
        {person && <Found {...person} onErased={() => setPerson({ ...person, records: {} })} />}
      </div>
    </>
  );
}
