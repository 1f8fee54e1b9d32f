import { ADMIN_BASE, type Role } from '#src/contracts/back-office.ts';
import type { Services } from '../services.ts';

/** The routes under /api/admin that features open to a role. An administrator needs none. */
export function grantsOf({ features }: Pick<Services, 'features'>, role: Role): string[] {
  return features.flatMap(({ grants }) => grants?.[role] ?? []);
}

/** As a grant names it: with no base, and without the patterns of its parameters. */
export function routeName({ method, path }: { method: string; path: string }): string {
  return `${method} ${path.slice(ADMIN_BASE.length).replace(/\{[^/]*/g, '')}`;
}

export function mayUse(services: Services, role: Role, route: string): boolean {
  return role === 'administrator' || grantsOf(services, role).includes(route);
}
