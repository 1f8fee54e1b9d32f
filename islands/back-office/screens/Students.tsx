import { Link } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import * as v from 'valibot';
import type { ReplyOf } from '#src/contracts/call.ts';
import { line } from '#src/contracts/fields.ts';
import { studentCalls, type ListedStudent, type StudentCourse } from '#src/contracts/students.ts';
import { useTotal } from '../api.ts';
import { countryFacts, inWords, moment } from '../format.ts';
import { Action } from '../parts/Action.tsx';
import { Badge, Caution, Facts, Heading, Outcome, phoneLink, twoLines } from '../parts/display.tsx';
import { allOr, tick } from '../parts/fields.tsx';
import { List, searchBox, useFilters } from '../parts/List.tsx';
import { billing, common, countries, leads, overview, students as t } from '../words.ts';
import { idsOf, someCourses, useCourses } from './billing/course-fields.tsx';
import { ContactLink } from './desk/ContactLink.tsx';

type Tell = (outcome: string) => void;

export function grantOutcome({ data }: ReplyOf<typeof studentCalls.grant>): string {
  if (!data.isNew) return t.alreadyHad;
  return data.isMailed ? t.granted : t.grantedUnmailed;
}

/** For a student on the list, or else for anyone. */
function Grant({ student, tell }: { student?: ListedStudent; tell: Tell }): ReactNode {
  const atLeastOne = v.pipe(
    line(Infinity),
    v.nonEmpty(billing.chooseCourse),
    v.transform((ids) => idsOf(ids)),
  );
  return (
    <Action
      isMain={!student}
      label={t.grant}
      call={studentCalls.grant}
      query={student && { country: student.country }}
      fields={{
        email: !student && { label: common.email, type: 'email' },
        name: !student && { label: billing.optional(common.name) },
        courseIds: { label: billing.courses, ...someCourses, rule: atLeastOne },
      }}
      body={student ? { email: student.email } : {}}
      about={t.grants}
      onDone={(reply) => tell(grantOutcome(reply))}
    />
  );
}

function CorrectAddress({ student, tell }: { student: ListedStudent; tell: Tell }): ReactNode {
  const { id, email, isProven, courses, orders } = student;
  return (
    <Action
      label={t.correct}
      about={t.aboutCorrect(email)}
      call={studentCalls.correctAddress}
      params={{ id }}
      fields={{ email: { label: t.rightAddress, type: 'email' }, merge: { label: t.merge, ...tick } }}
      consequences={({ merge }) => [
        isProven && t.wasProven(email),
        courses.length > 0 && t.coursesMove(inWords(courses.map(({ name }) => name))),
        orders.length > 0 && t.ordersMove(inWords(orders)),
        t.oldAccountEnds(email),
        t.provesByMail,
        merge && t.mergeKeeps,
      ]}
      onDone={({ data }) => tell(t[data.isMerged ? 'merged' : 'corrected'](data.email))}
    />
  );
}

function Status({ isProven, courses }: ListedStudent): ReactNode {
  return (
    <span>
      {courses.some(({ isWaiting }) => isWaiting) && <Badge tone="waiting">{t.waiting}</Badge>}{' '}
      <Badge tone={isProven ? 'good' : 'plain'}>{isProven ? t.proven : t.unproven}</Badge>
    </span>
  );
}

/** `onMoved` is for a change after which the account is no longer this one. */
function StudentRecord({ student, onMoved }: { student: ListedStudent; onMoved: Tell }): ReactNode {
  const { id, email, phone, country, isProven, courses, orders, createdAt } = student;
  const [outcome, tell] = useState('');
  const course = ({ id: courseId, name, order, isWaiting }: StudentCourse): ReactNode => (
    <li key={courseId} className="flex items-center justify-between gap-3 rounded-xl bg-sand px-3.5 py-2.5">
      <div className="grid justify-items-start gap-0.5 text-sm">
        <b>{name}</b>
        <span className="text-muted">{order ? t.byOrder(order) : t.withoutOrder}</span>
        {isWaiting && <Badge tone="waiting">{t.waiting}</Badge>}
      </div>
      <Action
        label={t.withdraw}
        subject={name}
        call={studentCalls.withdraw}
        params={{ id, courseId }}
        consequences={[t.losesCourse(email, name), order && t.noMoneyBack(order)]}
        onDone={() => tell(t.withdrawn(name))}
      />
    </li>
  );
  return (
    <>
      <Outcome>{outcome}</Outcome>
      <Caution>{!isProven && courses.length > 0 && t.aboutUnproven}</Caution>
      <Facts
        of={[
          [common.email, email],
          [common.phone, phoneLink(phone)],
          [common.country, countries[country]],
          [t.since, moment(createdAt)],
          [t.orders, orders.join(', ')],
        ]}
      />
      <div className="actions">
        <Action
          label={t.resend}
          call={studentCalls.sendAccess}
          params={{ id }}
          about={t.resends(email)}
          onDone={() => tell(t.resent(email))}
        />
        <CorrectAddress student={student} tell={onMoved} />
        <Grant student={student} tell={tell} />
        <ContactLink email={email} />
      </div>
      <h3>{courses.length ? billing.courses : t.noCourses}</h3>
      {courses.length > 0 && <ul className="grid gap-2">{courses.map(course)}</ul>}
    </>
  );
}

/** It shows nothing while nobody waits. */
export function WaitingStudents({ isExplained }: { isExplained?: boolean }): ReactNode {
  const waiting = useTotal(studentCalls.list, { waiting: true });
  if (!waiting) return null;
  return (
    <p className="task">
      <span className="grid flex-1 basis-56 gap-1">
        <b>{t.waitingCount(waiting)}</b> {isExplained && t.aboutWaiting}
      </span>
      <Link className="button-quiet" to="/students" search={{ waiting: 'true' }}>
        {overview.seeList}
      </Link>
    </p>
  );
}

export function Students(): ReactNode {
  const [outcome, tell] = useState('');
  const courses = useCourses().map(({ id, name }) => [String(id), name] as const);
  const filters = useFilters({
    q: searchBox(t.hint),
    courseId: { label: leads.course, options: [['', common.all], ...courses] },
    waiting: { label: billing.show, options: allOr(['true'], { true: t.waitingOnly }) },
  });
  const { hasOutsidePlatform } = countryFacts();
  const names = (student: ListedStudent): string => student.courses.map(({ name }) => name).join(', ');
  return (
    <>
      <Heading about={t.about}>{!hasOutsidePlatform && <Grant tell={tell} />}</Heading>
      <Caution>{hasOutsidePlatform && t.outsidePlatform}</Caution>
      <Outcome>{outcome}</Outcome>
      <WaitingStudents isExplained />
      <List
        call={studentCalls.list}
        filters={filters}
        empty={t.nobody}
        columns={[
          [t.student, ({ name, email }) => (name ? twoLines(name, email) : email)],
          [
            billing.courses,
            (student) => <span className="line-clamp-2">{names(student) || t.noCourses}</span>,
          ],
          [t.since, ({ createdAt }) => moment(createdAt)],
          [common.status, (student) => <Status {...student} />],
        ]}
        detail={{
          title: ({ name, email }) => name || email,
          content: (student, close) => (
            <StudentRecord
              student={student}
              onMoved={(words) => {
                close();
                tell(words);
              }}
            />
          ),
        }}
      />
    </>
  );
}
