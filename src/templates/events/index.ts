import Event from './Event.astro';
import EventList from './EventList.astro';
import EventRetry from './EventRetry.astro';

export const eventTemplates = {
  webinars: EventList,
  'webinars-direction': EventList,
  'webinars-slug': Event,
  eventos: EventList,
  'eventos-direction': EventList,
  'eventos-slug': Event,
  'event-retry': EventRetry,
};
