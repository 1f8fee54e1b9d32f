/** What keeps each race test passing, as edits that take it away: [file under src/server, text, replacement]. */

/** Each statement then commits alone, and no lock outlasts it. */
const withoutLock = (file) => [file, 'db.transaction()', 'db.connection()'];

export const GUARDS = {
  'share out the last uses of a code': [withoutLock('billing/orders/place.ts')],
  'are enrolled and mailed once by repeated webhooks': [withoutLock('billing/payments/confirm.ts')],
  'are flagged for paying an order and its replacement at once': [
    ['billing/payments/confirm.ts', 'await lockChain(transaction, orderId, now());', ''],
  ],
  'lose a course whose two orders are refunded at once': [
    ['billing/orders/access.ts', 'const user = await lockUser(db, { email: row.email });', ''],
    ['billing/orders/access.ts', 'if (user &&', 'const user = await lockUser(db, { email: row.email }); $&'],
  ],
  'share out the last places of an event': [withoutLock('events/places.ts')],
  'get ten guesses at a password in all': [
    [
      'accounts/guesses.ts',
      'const row = await db',
      "const seen = await db.selectFrom('throttles').selectAll().where('key', '=', key).executeTakeFirst(); $&",
    ],
    ['accounts/guesses.ts', 'Date.parse(row.next_at)', "Date.parse(seen?.next_at ?? '')"],
  ],
  'use only one of two password links': [['accounts/links.ts', ' || !numUpdatedRows', '']],
  'cannot demote and remove each other': [withoutLock('staff/members.ts')],
  'are dealt leads in turn': [withoutLock('desk/gather.ts')],
  'cannot both take one person': [withoutLock('desk/work.ts')],
  'merges two records both ways at once into one': [withoutLock('desk/merge-routes.ts')],
  'keeps no record of someone who is erased while their order is gathered': [
    ['desk/personal-data.ts', 'await lockAddresses(db);', ''],
  ],
  'deliver each message once': [
    ['outbox/attempts.ts', /\.where\(sql<boolean>`case.*\s+(?=\.returningAll)/, ''],
  ],
  'ask the provider once about a payment whose webhook never came': [
    ['billing/payments/reconcile.ts', 'if (!numUpdatedRows) return;', ''],
  ],
  'carry out a publish once, and fold the requests for the next': [withoutLock('publishing/queue.ts')],
  'remind an attendee once': [
    withoutLock('events/places.ts'),
    // The table's key is a second guard.
    ['events/notices.ts', 'attendee_id: attendee.id })', '$&.onConflict((key) => key.doNothing())'],
  ],
  'send each follow-up once, also after a restart': [
    ['follow-ups/send.ts', "await takeTurn(transaction, 'follow-ups');", ''],
    // The table's key is a second guard.
    ['follow-ups/send.ts', /\.onConflict.*/, ''],
    ['db/migrations/029-follow-ups.ts', /,\s+constraint follow_ups_once.*?\)/, ''],
  ],
};
