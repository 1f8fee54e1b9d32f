import Sale from '../Sale.astro';
import SaleThankYou from '../SaleThankYou.astro';
import Event from './Event.astro';
import EventList from './EventList.astro';
import EventRetry from './EventRetry.astro';

export const eventTemplates = {
  webinars: EventList,
  'webinars-direction': EventList,
  'webinars-slug': Event,
  webinarSale: Sale,
  'webinarSale-thankyou': SaleThankYou,
  eventos: EventList,
  'eventos-direction': EventList,
  'eventos-slug': Event,
  eventSale: Sale,
  'eventSale-thankyou': SaleThankYou,
  'event-retry': EventRetry,
};
