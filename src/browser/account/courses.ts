/** The signed-in person's courses. They are kept in memory only, since a study address is its owner's alone. */
import { atom } from 'nanostores';
import { askIsMine, getCourses } from '#src/contracts/account-calls.ts';
import type { OwnedCourse } from '#src/contracts/accounts.ts';
import { urlBuilder } from '#src/routing/urls.ts';
import { atPlatform } from '../hosts.ts';
import { reportHandled } from '../monitoring/report.ts';
import { settings } from '../settings.ts';
import { $user } from './auth.ts';
import { isUnauthorised, sendSignedIn } from './platform.ts';

export const $courses = atom<OwnedCourse[]>([]);

const outsidePlatform = settings.lms.outsidePages.study;

/** The student's own page explains a course that has no address yet. */
export function studyAddress(course: OwnedCourse | undefined): string {
  return course?.studyUrl ?? outsidePlatform ?? urlBuilder(settings.locale)('account');
}

async function askPlatform(): Promise<OwnedCourse[]> {
  if (!outsidePlatform) return (await sendSignedIn(atPlatform(getCourses), {})).data;
  // An outside platform answers for one course at a time, so it is asked only on that course's page.
  const id = Number(document.querySelector<HTMLElement>('[data-enrol]')?.dataset.enrol);
  const isMine = id && (await sendSignedIn(atPlatform(askIsMine), { query: { courseId: id } })).isMine;
  return isMine ? [{ id, name: '', studyUrl: null, pagePath: null }] : [];
}

async function loadCourses(): Promise<void> {
  const user = $user.get();
  if (!user) return;
  try {
    const courses = await askPlatform();
    if ($user.get() === user) $courses.set(courses);
  } catch (error) {
    if (!isUnauthorised(error)) reportHandled(error);
  }
}

if (!import.meta.env.SSR) {
  $user.subscribe((user, before) => {
    if (user?.email !== before?.email) $courses.set([]);
    void loadCourses();
  });
  // Back restores a page from before a purchase or an enrolment.
  addEventListener('pageshow', ({ persisted }) => persisted && void loadCourses());
}
