import eventsIcon from 'lucide-static/icons/calendar.svg?raw';
import loansIcon from 'lucide-static/icons/hand-coins.svg?raw';
import ordersIcon from 'lucide-static/icons/receipt.svg?raw';
import publishingIcon from 'lucide-static/icons/rocket.svg?raw';
import codesIcon from 'lucide-static/icons/ticket-percent.svg?raw';
import overviewIcon from 'lucide-static/icons/chart-column.svg?raw';
import leadsIcon from 'lucide-static/icons/contact.svg?raw';
import auditIcon from 'lucide-static/icons/history.svg?raw';
import outboxIcon from 'lucide-static/icons/send.svg?raw';
import peopleIcon from 'lucide-static/icons/shield-check.svg?raw';
import staffIcon from 'lucide-static/icons/users.svg?raw';
import type { ComponentType } from 'react';
import type { ScreenId } from '../parts/display.tsx';
import { Audit } from './Audit.tsx';
import { Loans, Orders } from './billing/Orders.tsx';
import { PromoCodes } from './billing/PromoCodes.tsx';
import { Events } from './events/Events.tsx';
import { Leads } from './Leads.tsx';
import { Outbox } from './Outbox.tsx';
import { Overview } from './Overview.tsx';
import { People } from './People.tsx';
import { Publishing } from './publishing/Publishing.tsx';
import { Staff } from './Staff.tsx';

/** In the menu's order. A member sees the screens whose main route their role may use. */
export const SCREENS: { id: ScreenId; needs: string; icon: string; Screen: ComponentType }[] = [
  { id: 'overview', needs: 'GET /report', icon: overviewIcon, Screen: Overview },
  { id: 'leads', needs: 'GET /leads', icon: leadsIcon, Screen: Leads },
  { id: 'orders', needs: 'GET /orders', icon: ordersIcon, Screen: Orders },
  { id: 'loans', needs: 'GET /orders', icon: loansIcon, Screen: Loans },
  { id: 'codes', needs: 'GET /promo-codes', icon: codesIcon, Screen: PromoCodes },
  { id: 'events', needs: 'GET /events', icon: eventsIcon, Screen: Events },
  { id: 'publishing', needs: 'GET /publishing/publishes', icon: publishingIcon, Screen: Publishing },
  { id: 'outbox', needs: 'GET /outbox', icon: outboxIcon, Screen: Outbox },
  { id: 'people', needs: 'POST /people/export', icon: peopleIcon, Screen: People },
  { id: 'staff', needs: 'GET /staff', icon: staffIcon, Screen: Staff },
  { id: 'audit', needs: 'GET /audit', icon: auditIcon, Screen: Audit },
];
