import { Link } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import { consultantCalls } from '#src/contracts/consultants.ts';
import { deskCalls, type PersonRecord } from '#src/contracts/desk.ts';
import { writtenPhone } from '#src/domain/written-phone.ts';
import { statusOf, useRead } from '../../api.ts';
import { moment } from '../../format.ts';
import { Action } from '../../parts/Action.tsx';
import { Empty, Facts, Loaded, Outcome, phoneLink, Title } from '../../parts/display.tsx';
import { optionsOf } from '../../parts/fields.tsx';
import { Form } from '../../parts/Form.tsx';
import { may, schoolCountries } from '../../state.ts';
import { billing, common, countries, leads, screens } from '../../words.ts';
import { Reassign, Selling } from '../selling/OnRecord.tsx';
import { Duplicates } from './Duplicates.tsx';
import { ChangeStage, NextStep, PlanStep, StageBadges } from './standing.tsx';
import { Timeline } from './Timeline.tsx';
import { desk as t, lostReasons } from './words.ts';

function Sale(person: PersonRecord): ReactNode {
  const { id, lostReason, consultant, nextStep } = person;
  return (
    <section className="box">
      <h2>{t.sale}</h2>
      <Facts
        of={[
          [t.stage, <StageBadges {...person} />],
          [t.reason, lostReason && lostReasons[lostReason]],
          [common.consultant, consultant?.name ?? t.unassigned],
          [t.nextStep, nextStep ? <NextStep {...nextStep} /> : t.noNextStep],
        ]}
      />
      <Selling {...person} />
      <div className="actions">
        <ChangeStage {...person} />
        <PlanStep {...person} />
        {nextStep && (
          <Action label={t.stepDone} about={nextStep.text} call={deskCalls.setNextStep} params={{ id }} />
        )}
        {may(consultantCalls.assign) && <Reassign {...person} />}
      </div>
    </section>
  );
}

function Details({ id, name, addresses, phone, country, campaign, createdAt }: PersonRecord): ReactNode {
  const mailLinks = addresses.map((email) => (
    <a key={email} className="link block py-0.5 wrap-anywhere" href={`mailto:${encodeURIComponent(email)}`}>
      {email}
    </a>
  ));
  const codes = [...new Set([...schoolCountries(), country])];
  return (
    <section className="box">
      <h2>{t.details}</h2>
      <Facts
        of={[
          [common.email, mailLinks],
          [common.phone, phoneLink(phone)],
          [common.country, countries[country]],
          [leads.campaign, campaign],
          [t.since, moment(createdAt)],
        ]}
      />
      <div className="actions">
        <Action
          label={t.correct}
          about={t.aboutCorrect}
          call={deskCalls.setDetails}
          params={{ id }}
          fields={{
            name: { label: common.name, defaultValue: name },
            phone: {
              label: billing.optional(common.phone),
              type: 'tel',
              defaultValue: phone && writtenPhone(phone),
            },
            country: codes.length > 1 &&
              may(consultantCalls.assign) && {
                label: common.country,
                options: optionsOf(codes, countries),
                defaultValue: country,
              },
          }}
        />
      </div>
    </section>
  );
}

function Sections(person: PersonRecord): ReactNode {
  const [outcome, tell] = useState('');
  return (
    <>
      <Outcome>{outcome}</Outcome>
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,5fr)_minmax(0,6fr)] lg:grid-rows-[auto_1fr]">
        <div className="grid grid-cols-1 gap-4">
          <Sale {...person} />
          <Details {...person} />
        </div>
        <section className="box lg:row-span-2">
          <h2>{t.timeline}</h2>
          <Form
            call={deskCalls.addNote}
            params={{ id: person.id }}
            fields={{ text: { label: t.newNote, type: 'textarea', placeholder: t.noteHint } }}
            label={t.saveNote}
          />
          <Timeline {...person} />
        </section>
        {may(deskCalls.merge) && <Duplicates person={person} tell={tell} />}
      </div>
    </>
  );
}

/** One person's record. */
export function Contact({ id }: { id: string }): ReactNode {
  const read = useRead(deskCalls.get, { params: { id } });
  const isGone = statusOf(read.error) === 404;
  const person = isGone ? undefined : read.data?.data;

  return (
    <>
      <header>
        <div className="min-w-0">
          <p className="trail">
            <Link to="/contacts/{-$person}" params={{ person: undefined }} activeOptions={{ exact: true }}>
              <span aria-hidden>‹</span> {screens.contacts}
            </Link>
          </p>
          {/* A new one once the name is known, so that the name is announced. */}
          <Title key={person?.id} className="wrap-anywhere">
            {person ? person.name || person.email : screens.contacts}
          </Title>
        </div>
      </header>
      {isGone ? (
        <Empty>{t.notFound}</Empty>
      ) : (
        <Loaded read={read}>{({ data }) => <Sections {...data} />}</Loaded>
      )}
    </>
  );
}
