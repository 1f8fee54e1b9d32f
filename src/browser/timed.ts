/** Shows and hides the parts of an open page that have a `data-when`, on the server's clock. */
import { isShownAt, readTimetable } from '#src/domain/timetable.ts';
import { afterLoad } from './load-script.ts';
import { clockReady, serverNow } from './server-clock.ts';

const followers: ((now: number) => void)[] = [];

/** Calls back each second, once the parts are right for it. */
export function onTick(follow: (now: number) => void): void {
  followers.push(follow);
}

export function showTimedParts(now: number): void {
  for (const part of document.querySelectorAll<HTMLElement>('[data-when]')) {
    part.toggleAttribute('hidden', !isShownAt(readTimetable(part.dataset.when ?? ''), now));
  }
}

function tick(): void {
  const now = serverNow();
  showTimedParts(now);
  for (const follow of followers) follow(now);
}

afterLoad(() => {
  if (!followers.length && !document.querySelector('[data-when]')) return;
  void clockReady().then(() => {
    // Not one long timeout, which a sleeping phone would put off.
    setInterval(tick, 1000);
    tick();
  });
});
