import type { ReactNode } from 'react';
import { ROLES } from '#src/contracts/back-office.ts';
import { staffCalls, TERMINAL_ACTOR, TOKEN_ACTOR, type AuditEntry } from '#src/contracts/staff.ts';
import type { ScreenId } from '#src/i18n/messages/office.ts';
import { wordFor } from '#src/i18n/messages/office-lead-words.ts';
import { moment, money } from '../format.ts';
import { Badge, Facts, Heading, twoLines } from '../parts/display.tsx';
import { List, searchBox, useFilters } from '../parts/List.tsx';
import { audit as t, auditActions, common, countries, screens } from '../words.ts';

/** The areas of the API that are not called as their screen is. */
const SCREEN_OF: Partial<Record<string, ScreenId>> = {
  report: 'overview',
  desk: 'contacts',
  outlines: 'content',
  courses: 'orders',
  'refund-requests': 'orders',
  'promo-codes': 'codes',
};

/** A read is recorded only when it is refused, and is named by its screen. */
function actionOf({ route }: AuditEntry): string {
  const name = wordFor(auditActions, route);
  const area = /^GET \/([\w-]+)/.exec(name)?.[1];
  return area ? t.read(wordFor(screens, SCREEN_OF[area] ?? area)) : name;
}

function actorOf({ actor }: AuditEntry): string {
  return wordFor({ [TOKEN_ACTOR]: t.byToken, [TERMINAL_ACTOR]: t.byTerminal }, actor);
}

/** What was acted on, in staff's words. Ids are left for the entry's dialog. */
function subjectOf({ route, target, details }: AuditEntry): string {
  const [member, role] = / \/staff/.test(route) && target.includes('@') ? target.split(' ') : [];
  return [
    member,
    ...ROLES.filter((name) => name === role).map((name) => common[name]),
    details.subject ?? (route.includes('/promo-codes') && target),
    details.order && t.order(details.order),
    details.money && money(details.money.amount, details.money.currency),
    details.version && t.version(moment(details.version)),
    details.discountLimit !== undefined && t.discountLimit(details.discountLimit),
    details.choice && t[details.choice],
  ]
    .filter(Boolean)
    .join(' · ');
}

function outcomeOf({ status }: AuditEntry): ReactNode {
  if (!status) return <Badge tone="waiting">{t.unfinished}</Badge>;
  // A publish, or a refund that the provider had yet to confirm. Its own screen tells how it ended.
  if (status === 202) return <Badge tone="plain">{t.requested}</Badge>;
  if (status < 400) return <Badge tone="good">{t.done}</Badge>;
  const cause = { 401: t.wrongPassword, 403: t.forbidden }[status];
  return <Badge tone="bad">{cause ?? (status < 500 ? t.refused : t.failed)}</Badge>;
}

export function Audit(): ReactNode {
  const filters = useFilters({ search: searchBox(t.hint) });
  const record = (entry: AuditEntry): ReactNode => (
    <Facts
      of={[
        [t.details, subjectOf(entry)],
        [t.actor, actorOf(entry)],
        [common.date, moment(entry.createdAt)],
        [common.status, outcomeOf(entry)],
        [t.reference, `${entry.route} ${entry.target}`],
      ]}
    />
  );
  return (
    <>
      <Heading about={t.about} />
      <List
        call={staffCalls.audit}
        filters={filters}
        columns={[
          [t.action, (entry) => twoLines(actionOf(entry), subjectOf(entry))],
          [t.actor, actorOf],
          [common.country, ({ country }) => country && countries[country]],
          [common.date, ({ createdAt }) => moment(createdAt)],
          [common.status, outcomeOf],
        ]}
        detail={{ title: actionOf, content: record }}
      />
    </>
  );
}
