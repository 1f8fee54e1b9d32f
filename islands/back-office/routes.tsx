/** The back office's addresses, which are in the fragment: /admin#events/intro/chat. */
import { createBrowserHistory, createRootRoute, createRoute, createRouter } from '@tanstack/react-router';
import type { HistoryLocation, Route, Router } from '@tanstack/react-router';
import eventsIcon from 'lucide-static/icons/calendar.svg?raw';
import overviewIcon from 'lucide-static/icons/chart-column.svg?raw';
import contentIcon from 'lucide-static/icons/square-pen.svg?raw';
import contactsIcon from 'lucide-static/icons/book-user.svg?raw';
import leadsIcon from 'lucide-static/icons/contact.svg?raw';
import experimentsIcon from 'lucide-static/icons/flask-conical.svg?raw';
import studentsIcon from 'lucide-static/icons/graduation-cap.svg?raw';
import loansIcon from 'lucide-static/icons/hand-coins.svg?raw';
import auditIcon from 'lucide-static/icons/history.svg?raw';
import consultantsIcon from 'lucide-static/icons/headset.svg?raw';
import todayIcon from 'lucide-static/icons/sun.svg?raw';
import libraryIcon from 'lucide-static/icons/images.svg?raw';
import guideIcon from 'lucide-static/icons/list-checks.svg?raw';
import campaignsIcon from 'lucide-static/icons/megaphone.svg?raw';
import followUpsIcon from 'lucide-static/icons/mail-check.svg?raw';
import ordersIcon from 'lucide-static/icons/receipt.svg?raw';
import publishingIcon from 'lucide-static/icons/rocket.svg?raw';
import outboxIcon from 'lucide-static/icons/send.svg?raw';
import peopleIcon from 'lucide-static/icons/shield-check.svg?raw';
import codesIcon from 'lucide-static/icons/ticket-percent.svg?raw';
import staffIcon from 'lucide-static/icons/users.svg?raw';
import { lazy, Suspense, type ReactNode } from 'react';
import { leadCalls, reportCalls } from '#src/contracts/back-office.ts';
import { orderCalls } from '#src/contracts/billing-admin.ts';
import type { Call } from '#src/contracts/call.ts';
import { consultantCalls, sellingCalls } from '#src/contracts/consultants.ts';
import { deskCalls } from '#src/contracts/desk.ts';
import { campaignCalls } from '#src/contracts/campaigns.ts';
import { draftCalls } from '#src/contracts/drafts.ts';
import { eventCalls } from '#src/contracts/events-admin.ts';
import { experimentCalls } from '#src/contracts/experiments.ts';
import { followUpCalls } from '#src/contracts/follow-ups.ts';
import { guideCalls } from '#src/contracts/guide.ts';
import { libraryCalls } from '#src/contracts/library.ts';
import { outboxCalls } from '#src/contracts/outbox.ts';
import { peopleCalls } from '#src/contracts/people.ts';
import { promoCalls } from '#src/contracts/promo.ts';
import { publishingCalls } from '#src/contracts/publishing.ts';
import { staffCalls } from '#src/contracts/staff.ts';
import { studentCalls } from '#src/contracts/students.ts';
import type { ScreenId } from '#src/i18n/messages/office.ts';
import { LinkEntrance } from './Entrance.tsx';
import { Spinner } from './parts/display.tsx';
import { Audit } from './screens/Audit.tsx';
import { Loans, Orders } from './screens/billing/Orders.tsx';
import { PromoCodes } from './screens/billing/PromoCodes.tsx';
import { Events } from './screens/events/Events.tsx';
import { Experiments } from './screens/experiments/Experiments.tsx';
import { Leads } from './screens/Leads.tsx';
import { Outbox } from './screens/Outbox.tsx';
import { Overview } from './screens/overview/Overview.tsx';
import { People } from './screens/People.tsx';
import { Library } from './screens/pictures/Library.tsx';
import { Publishing } from './screens/publishing/Publishing.tsx';
import { ImportCourses } from './screens/sheets/ImportCourses.tsx';
import { Staff } from './screens/Staff.tsx';
import { Students } from './screens/Students.tsx';
import { Shell } from './Shell.tsx';

type Search = Partial<Record<string, string>>;

const root = createRootRoute({ validateSearch: (search: Search): Search => search });
const inRoot = { getParentRoute: () => root };
const shell = createRoute({ ...inRoot, id: 'shell', component: Shell });

/** A screen of the menu, for the roles that may make any call that it `needs`. */
function screen<Id extends ScreenId, Rest extends string>(
  id: Id,
  rest: Rest,
  component: () => ReactNode,
  icon: string,
  ...needs: Call[]
): Route<unknown, typeof shell, `${Id}${Rest}`> {
  const staticData = { screen: { id, icon, needs } };
  return createRoute({ getParentRoute: () => shell, path: `${id}${rest}`, component, staticData });
}

/** The editor and its libraries are fetched when a screen that needs them is first opened. */
function later(load: () => Promise<{ default: () => ReactNode }>): () => ReactNode {
  const Screen = lazy(load);
  return () => (
    <Suspense fallback={<Spinner />}>
      <Screen />
    </Suspense>
  );
}

const Campaigns = later(() => import('./screens/campaigns/Campaigns.tsx'));
const Content = later(() => import('./screens/content/Content.tsx'));
const Contacts = later(() => import('./screens/desk/Contacts.tsx'));
const Consultants = later(() => import('./screens/selling/Consultants.tsx'));
const Today = later(() => import('./screens/selling/Today.tsx'));
const FollowUps = later(() => import('./screens/follow-ups/FollowUps.tsx'));
const Guide = later(() => import('./screens/guide/Guide.tsx'));

const links = [
  createRoute({ ...inRoot, path: 'first/$token', component: () => <LinkEntrance kind="first" /> }),
  createRoute({ ...inRoot, path: 'password/$token', component: () => <LinkEntrance kind="password" /> }),
] as const;

const screens = [
  screen('overview', '/{-$figure}', Overview, overviewIcon, reportCalls.summary),
  screen('content', '/{-$collection}/{-$key}', Content, contentIcon, draftCalls.get),
  screen('content', '/import', ImportCourses, contentIcon, draftCalls.get),
  screen('today', '', Today, todayIcon, sellingCalls.today),
  screen('contacts', '/{-$person}', Contacts, contactsIcon, deskCalls.get),
  screen('leads', '', Leads, leadsIcon, leadCalls.list),
  screen('orders', '', Orders, ordersIcon, orderCalls.list),
  screen('campaigns', '/{-$tab}', Campaigns, campaignsIcon, campaignCalls.results),
  screen('students', '', Students, studentsIcon, studentCalls.list),
  screen('loans', '/{-$tab}', Loans, loansIcon, orderCalls.list),
  screen('follow-ups', '/{-$kind}', FollowUps, followUpsIcon, followUpCalls.list),
  screen('codes', '', PromoCodes, codesIcon, promoCalls.list),
  screen('consultants', '', Consultants, consultantsIcon, consultantCalls.list),
  screen('events', '/{-$slug}/{-$tab}', Events, eventsIcon, eventCalls.list),
  screen('library', '/{-$tab}', Library, libraryIcon, libraryCalls.list),
  screen('publishing', '/{-$tab}', Publishing, publishingIcon, publishingCalls.list),
  screen('experiments', '', Experiments, experimentsIcon, experimentCalls.list, experimentCalls.withRevenue),
  screen('outbox', '/{-$tab}', Outbox, outboxIcon, outboxCalls.list),
  screen('people', '', People, peopleIcon, peopleCalls.export),
  screen('guide', '', Guide, guideIcon, guideCalls.gaps),
  screen('staff', '', Staff, staffIcon, staffCalls.list),
  screen('audit', '', Audit, auditIcon, staffCalls.audit),
  // From any other address the shell goes on to the member's first screen.
  createRoute({ getParentRoute: () => shell, path: '$' }),
] as const;

// Routes written inside `addChildren` would lose their types, and links would go unchecked.
const inside = shell.addChildren(screens);
const routeTree = root.addChildren([...links, inside]);

/** The router's own hash history would write #/leads for #leads. */
function parseLocation(): HistoryLocation {
  const { pathname, search } = new URL(`${location.origin}/${location.hash.replace(/^#\/*/, '')}`);
  const state = { __TSR_index: 0, ...(history.state as object | null) };
  return { href: pathname + search, pathname, search, hash: '', state };
}

export function createOfficeRouter(): Router<typeof routeTree> {
  return createRouter({
    routeTree,
    history: createBrowserHistory({ parseLocation, createHref: (href) => `#${href.slice(1)}` }),
    // Filters are text. The router would read a campaign called 2027 as a number.
    parseSearch: (search) => Object.fromEntries(new URLSearchParams(search)),
    stringifySearch: (search: Search) => {
      const set = Object.entries(search).flatMap(([name, value]) => (value ? [[name, value]] : []));
      return set.length ? `?${new URLSearchParams(set).toString()}` : '';
    },
    // A crash is for the island's guard, which speaks the member's language.
    disableGlobalCatchBoundary: true,
  });
}

declare module '@tanstack/react-router' {
  interface Register {
    router: ReturnType<typeof createOfficeRouter>;
  }
  interface StaticDataRouteOption {
    screen?: { id: ScreenId; icon: string; needs: Call[] };
  }
}
