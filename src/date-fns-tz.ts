import { createRequire } from 'node:module';
import type * as DateFnsTz from 'date-fns-tz';

// What `#date-fns-tz` is outside a bundle. Importing the package takes over a second more: for each
// ES module of date-fns, Node parses its 200 KB package.json again.
export const { formatInTimeZone, fromZonedTime } = createRequire(import.meta.url)(
  'date-fns-tz',
) as typeof DateFnsTz;
