import { createRequire } from 'node:module';
import type * as DateFnsTz from 'date-fns-tz';

// Importing takes a second more: for each ES module of date-fns, Node parses its 200 KB package.json again.
export const { formatInTimeZone, fromZonedTime } = createRequire(import.meta.url)(
  'date-fns-tz',
) as typeof DateFnsTz;
