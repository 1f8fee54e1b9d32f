import paymentIcon from 'lucide-static/icons/banknote.svg?raw';
import eventIcon from 'lucide-static/icons/calendar.svg?raw';
import formIcon from 'lucide-static/icons/contact.svg?raw';
import stageIcon from 'lucide-static/icons/flag.svg?raw';
import accountIcon from 'lucide-static/icons/graduation-cap.svg?raw';
import mailIcon from 'lucide-static/icons/mail.svg?raw';
import mergeIcon from 'lucide-static/icons/merge.svg?raw';
import whatsAppIcon from 'lucide-static/icons/message-circle.svg?raw';
import orderIcon from 'lucide-static/icons/receipt.svg?raw';
import noteIcon from 'lucide-static/icons/sticky-note.svg?raw';
import assignedIcon from 'lucide-static/icons/user-check.svg?raw';
import attendanceIcon from 'lucide-static/icons/video.svg?raw';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { orderCalls } from '#src/contracts/billing-admin.ts';
import {
  deskCalls,
  TIMELINE_LIMIT,
  type Person,
  type PersonRecord,
  type TimelineEntry,
} from '#src/contracts/desk.ts';
import { minutesPresent } from '#src/domain/event-status.ts';
import { wordFor } from '#src/i18n/messages/office-lead-words.ts';
import { moment, money } from '../../format.ts';
import { Action } from '../../parts/Action.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { Facts, Icon, phoneLink, type Tone } from '../../parts/display.tsx';
import { $preferences, may } from '../../state.ts';
import { billing, forms, leads, mailKinds, orderTerms, outbox, people } from '../../words.ts';
import { eventName, joined } from '../billing/Ledger.tsx';
import { OrderRecord } from '../billing/OrderRecord.tsx';
import { desk as t, lostReasons, stages } from './words.ts';

type FactList = ComponentProps<typeof Facts>['of'];

interface Told {
  icon: string;
  title: string;
  tone?: Tone;
  text?: string;
  facts?: FactList;
  action?: ReactNode;
}

function SeeOrder({ id, number }: { id: string; number: string }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className="button-quiet"
        aria-label={`${t.seeOrder}: ${number}`}
        onClick={() => setIsOpen(true)}
      >
        {t.seeOrder}
      </button>
      {isOpen && (
        <Dialog title={`${billing.order} ${number}`} onClose={() => setIsOpen(false)}>
          <OrderRecord id={id} />
        </Dialog>
      )}
    </>
  );
}

/** A form never overwrites the record, so a name or a phone that differs shows here. */
function typedFacts(
  { name, phone, campaign }: Pick<Person, 'name' | 'phone' | 'campaign'>,
  known: Person,
): FactList {
  return [
    [t.gaveName, name.localeCompare(known.name, undefined, { sensitivity: 'base' }) !== 0 && name],
    [t.gavePhone, phone !== known.phone && phoneLink(phone)],
    [leads.campaign, campaign],
  ];
}

function told(entry: TimelineEntry, person: Person): Told {
  switch (entry.kind) {
    case 'form':
      return {
        icon: formIcon,
        title: joined(t.sentForm, wordFor(forms, entry.form, entry.pageTitle)),
        facts: [
          [leads.course, entry.courseName],
          [leads.company, entry.company],
          [leads.comment, entry.comment],
          ...entry.answers.map(({ label, value }): FactList[number] => [label, value]),
          ...typedFacts(entry, person),
        ],
      };
    case 'registration':
      return {
        icon: eventIcon,
        title: t.registered(entry.event || t.removedEvent),
        text: entry.status === 'registered' ? '' : t[entry.status],
        facts: typedFacts(entry, person),
      };
    case 'attendance':
      return {
        icon: attendanceIcon,
        title: t.attended(entry.event || t.removedEvent),
        text: joined(
          entry.seconds > 0 && t.stayed(minutesPresent(entry.seconds)),
          entry.sawOffer && t.sawOffer,
        ),
      };
    case 'order': {
      const { order, courses, amount, currency } = entry;
      return {
        icon: orderIcon,
        title: `${orderTerms[order.kind]} ${order.number}`,
        text: joined(courses.join(', '), money(amount ?? 0, currency), orderTerms[order.status]),
        facts: typedFacts(entry, person),
        // An order's steps are made for the chosen country.
        action: may(orderCalls.get) && order.country === $preferences.get().country && (
          <SeeOrder {...order} />
        ),
      };
    }
    case 'orderEvent': {
      const { order, event, amount, currency } = entry;
      return {
        icon: paymentIcon,
        title: event === 'expired' ? t.expired : eventName(event),
        tone: event === 'payment.approved' || event === 'settledByHand' ? 'good' : 'plain',
        text: joined(amount ? money(amount, currency) : '', `${orderTerms[order.kind]} ${order.number}`),
      };
    }
    case 'account':
      return { icon: accountIcon, title: t.account };
    case 'mail':
      return {
        icon: mailIcon,
        title: joined(t.mailed(wordFor(mailKinds, entry.mail)), outbox[entry.outcome]),
      };
    case 'note':
      return {
        icon: noteIcon,
        title: t.note,
        tone: 'waiting',
        text: entry.text,
        action: entry.mayRemove && (
          <Action
            label={t.removeNote}
            subject={moment(entry.at)}
            about={entry.text}
            call={deskCalls.removeNote}
            params={{ id: person.id, noteId: entry.id }}
            consequences={[people.isFinal]}
          />
        ),
      };
    case 'stage':
      return {
        icon: stageIcon,
        title: joined(t.movedTo(stages[entry.stage]), entry.reason && lostReasons[entry.reason]),
      };
    case 'assigned':
      return { icon: assignedIcon, title: entry.to ? t.assigned(entry.to) : t.released };
    case 'whatsapp':
      return { icon: whatsAppIcon, title: t.openedWhatsApp };
    case 'merged':
    case 'separated':
      return { icon: mergeIcon, title: t[entry.kind] };
  }
}

export function Timeline(person: PersonRecord): ReactNode {
  const { timeline, email } = person;
  const isCut = (['form', 'registration', 'order', 'mail'] as const).some(
    (kind) => timeline.filter((entry) => entry.kind === kind).length >= TIMELINE_LIMIT,
  );
  return (
    <>
      <ol className="timeline">
        {timeline.map((entry, place) => {
          const { icon, title, tone, text, facts = [], action } = told(entry, person);
          const source = 'by' in entry && entry.by ? entry.by : entry.email !== email && entry.email;
          // An open dialog stays with its row when newer ones arrive.
          const key = entry.kind === 'order' ? entry.order.id : entry.kind === 'note' ? entry.id : place;
          return (
            <li key={key} data-tone={tone}>
              <span>
                <Icon svg={icon} />
              </span>
              <div>
                <p>
                  <b className="block">{title}</b>{' '}
                  <small className="text-xs text-muted">{joined(moment(entry.at), source)}</small>
                </p>
                {text && <p className="whitespace-pre-line">{text}</p>}
                <Facts of={facts} />
                <div className="actions">{action}</div>
              </div>
            </li>
          );
        })}
      </ol>
      {isCut && <p className="text-sm text-muted">{t.olderHidden(TIMELINE_LIMIT)}</p>}
    </>
  );
}
