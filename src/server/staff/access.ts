import { ADMIN_BASE, type Role } from '#src/contracts/back-office.ts';

/** Who may use which route under /api/admin. A route that is not here is for administrators alone. */
export const GRANTS: Record<Role, string[]> = {
  editor: [
    'GET /publishing/changes',
    'GET /publishing/publishes',
    'POST /publishing/publishes',
    'GET /publishing/publishes/:id',
    'GET /publishing/releases',
    'POST /publishing/rollback',
  ],
  manager: [
    'GET /report',
    'GET /leads',
    'GET /leads.csv',
    'GET /outbox',
    'POST /outbox/replay',
    'POST /outbox/:id/replay',
    'POST /enrolments',

    'GET /courses',
    'GET /promo-codes',
    'POST /promo-codes',
    'PATCH /promo-codes/:code',
    'POST /offers',
    'POST /payment-links',
    'POST /loan-requests',
    'POST /loan-requests/:id/review',
    'GET /orders',
    'GET /orders/:id',
    'POST /orders/:id/cancel',
    'POST /orders/:id/resolve',
    'POST /payments/:id/refunds',

    'GET /events',
    'GET /events/:slug',
    'GET /events/:slug/attendees',
    'POST /events/:slug/attendees/:id/cancel',
    'GET /events/:slug/feedback',
    'GET /events/:slug/chat',
    'PATCH /events/:slug/chat',
    'GET /events/:slug/chat/messages',
    'POST /events/:slug/chat/messages',
    'DELETE /events/:slug/chat/messages/:id',
    'GET /events/:slug/chat/mutes',
    'PUT /events/:slug/chat/mutes/:attendeeId',
    'DELETE /events/:slug/chat/mutes/:attendeeId',
  ],
  administrator: [],
};

/** As the table writes it: with no base, and without the patterns of its parameters. */
export function routeName({ method, path }: { method: string; path: string }): string {
  return `${method} ${path.slice(ADMIN_BASE.length).replace(/\{[^/]*/g, '')}`;
}

export function mayUse(role: Role, route: string): boolean {
  return role === 'administrator' || GRANTS[role].includes(route);
}
