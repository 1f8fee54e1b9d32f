import type { Course, Snapshot } from '#src/content/snapshot.ts';
import { routes, type Route, type RouteName } from './routes.ts';

/** A landing has one name for its route, its file of copy and its form. */
export type LandingName = Extract<RouteName, `${string}-landing`>;

/** The course that a landing sells. Without one, neither it nor its thank-you page is built. */
export function landingCourse({ copy, courses }: Snapshot, name: LandingName): Course | undefined {
  return courses.find(({ id }) => id === copy[name]?.courseId);
}

/** The thank-you page that the route table keeps for this form alone, if it has one. */
export function ownThankYouRoute(form: string): Route | undefined {
  return Object.values<Route>(routes).find(({ thanksForForm }) => thanksForForm === form);
}
