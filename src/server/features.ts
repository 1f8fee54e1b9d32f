import { accounts } from './accounts/feature.ts';
import { billing } from './billing/feature.ts';
import { promotions } from './billing/promo/feature.ts';
import { chat } from './chat/feature.ts';
import { cms } from './cms/feature.ts';
import { consultants } from './desk/consultants/feature.ts';
import { desk } from './desk/feature.ts';
import { conversions } from './conversions/feature.ts';
import { editing } from './editing/feature.ts';
import { events } from './events/feature.ts';
import { experiments } from './experiments/feature.ts';
import type { Feature } from './feature.ts';
import { followUps } from './follow-ups/feature.ts';
import { guide } from './guide/feature.ts';
import { leads } from './leads/feature.ts';
import { mail } from './mail/feature.ts';
import { outbox } from './outbox/feature.ts';
import { people } from './people/feature.ts';
import { preview } from './preview/feature.ts';
import { publishing } from './publishing/feature.ts';
import { reports } from './reports/feature.ts';
import { sheets } from './sheets/feature.ts';
import { staff } from './staff/feature.ts';
import { studentPage } from './student-page/feature.ts';
import { students } from './students/feature.ts';
import { visits } from './visits/feature.ts';

/** A person is erased in this order: orders may refuse, the chat knows them by registration, and any step may queue mail. */
export const FEATURES: Feature[] = [
  billing,
  promotions,
  leads,
  accounts,
  chat,
  events,
  followUps,
  outbox,
  mail,
  desk,
  people,
  studentPage,
  students,
  staff,
  consultants,
  reports,
  conversions,
  publishing,
  editing,
  sheets,
  guide,
  preview,
  experiments,
  cms,
  visits,
];
