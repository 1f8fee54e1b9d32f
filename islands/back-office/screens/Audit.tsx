import type { ReactNode } from 'react';
import { ROLES } from '#src/contracts/back-office.ts';
import { TERMINAL_ACTOR, TOKEN_ACTOR, type AuditEntry } from '#src/contracts/staff.ts';
import { countryNames } from '#src/i18n/messages/countries.ts';
import { officeMessages } from '#src/i18n/messages/office.ts';
import { actionNames, auditMessages } from '#src/i18n/messages/office-audit.ts';
import { wordFor } from '#src/i18n/messages/office-lead-words.ts';
import { screenNames } from '#src/i18n/messages/office-screens.ts';
import { moment, money } from '../format.ts';
import { Badge, Facts, Heading, twoLines, type ScreenId } from '../parts/display.tsx';
import { PagedTable } from '../parts/PagedTable.tsx';
import { useFilters } from '../parts/use-filters.tsx';
import { texts } from '../state.ts';

/** The areas of the API that are not called as their screen is. */
const SCREEN_OF: Partial<Record<string, ScreenId>> = {
  report: 'overview',
  courses: 'orders',
  'promo-codes': 'codes',
};

/** A read is recorded only when it is refused, and is named by its screen. */
function actionOf({ route }: AuditEntry): string {
  const name = wordFor(texts(actionNames), route);
  const area = /^GET \/([\w-]+)/.exec(name)?.[1];
  return area ? texts(auditMessages).read(wordFor(texts(screenNames), SCREEN_OF[area] ?? area)) : name;
}

function actorOf({ actor }: AuditEntry): string {
  const t = texts(auditMessages);
  return wordFor({ [TOKEN_ACTOR]: t.byToken, [TERMINAL_ACTOR]: t.byTerminal }, actor);
}

/** What was acted on, in staff's words. Ids are left for the entry's dialog. */
function subjectOf({ route, target, details }: AuditEntry): string {
  const [common, t] = [texts(officeMessages), texts(auditMessages)];
  const [member, role] = / \/staff/.test(route) && target.includes('@') ? target.split(' ') : [];
  return [
    member,
    ...ROLES.filter((name) => name === role).map((name) => common[name]),
    details.subject ?? (route.includes('/promo-codes') && target),
    details.order && t.order(details.order),
    details.money && money(details.money.amount, details.money.currency),
    details.version && t.version(moment(details.version)),
    details.choice && t[details.choice],
  ]
    .filter(Boolean)
    .join(' · ');
}

function outcomeOf({ status }: AuditEntry): ReactNode {
  const t = texts(auditMessages);
  if (!status) return <Badge tone="waiting">{t.unfinished}</Badge>;
  // A publish, or a refund that the provider had yet to confirm. Its own screen tells how it ended.
  if (status === 202) return <Badge tone="plain">{t.requested}</Badge>;
  if (status < 400) return <Badge tone="good">{t.done}</Badge>;
  const cause = { 401: t.wrongPassword, 403: t.forbidden }[status];
  return <Badge tone="bad">{cause ?? (status < 500 ? t.refused : t.failed)}</Badge>;
}

export function Audit(): ReactNode {
  const [common, t] = [texts(officeMessages), texts(auditMessages)];
  const [query, filters] = useFilters([
    { name: 'search', label: common.search, type: 'search', placeholder: t.hint },
  ]);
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
      <Heading screen="audit" about={t.about} />
      {filters}
      <PagedTable<AuditEntry>
        path="/audit"
        query={query}
        columns={[
          [t.action, (entry) => twoLines(actionOf(entry), subjectOf(entry))],
          [t.actor, actorOf],
          [common.country, ({ country }) => country && texts(countryNames)[country]],
          [common.date, ({ createdAt }) => moment(createdAt)],
          [common.status, outcomeOf],
        ]}
        detail={{ title: actionOf, content: record }}
      />
    </>
  );
}
