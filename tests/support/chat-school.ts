import { afterAll, beforeAll, beforeEach } from 'vitest';
import { chatOf, fillRoom } from './chat.ts';
import { writeEvent } from './events.ts';
import { createSmallSchool } from './small-school.ts';

const ROOMS = 30;
const START = new Date('2030-03-01T22:00:00Z');

/** A running school for a file of tests. Each gets a room of its own, and a clock that only it moves. */
export function useChatSchool() {
  let eventId = 1000;
  let time;
  const now = () => new Date(time);
  const scene = {
    now,
    pass: (seconds) => (time += seconds * 1000),
    fill: (texts) => fillRoom(scene.server, eventId, texts),
    async restart() {
      await scene.school.stop();
      scene.server = await scene.school.start({ now });
    },
  };

  beforeAll(async () => {
    time = START.getTime();
    scene.school = await createSmallSchool();
    const schedule = [{ start: START.toISOString() }];
    for (let id = eventId + 1; id <= eventId + ROOMS; id++)
      writeEvent(scene.school, `sala-${id}`, { id, schedule });
    writeEvent(scene.school, 'sem-chat', { id: eventId, schedule, chat: false });
    await scene.school.snapshot('br');
    await scene.restart();
  });
  beforeEach(() => {
    time = START.getTime();
    scene.slug = `sala-${++eventId}`;
    scene.room = chatOf(scene.school, scene.slug);
  });
  afterAll(() => scene.school[Symbol.asyncDispose]());
  return scene;
}
