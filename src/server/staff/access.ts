import type { Role } from '#src/contracts/back-office.ts';

/** Who may use which route under /api/admin. A route that is not here is for administrators alone. */
export const GRANTS: Record<Role, string[]> = {
  editor: [],
  manager: [
    'GET /report',
    'GET /leads',
    'GET /leads.csv',
    'GET /outbox',
    'POST /outbox/replay',
    'POST /outbox/:id/replay',
    'POST /enrolments',
  ],
  administrator: [],
};

export function mayUse(role: Role, route: string): boolean {
  return role === 'administrator' || GRANTS[role].includes(route);
}
