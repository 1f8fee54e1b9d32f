import { expect, test } from 'vitest';
import { eventStateAt, noticeDelayMs, progressAt, topicsOnAir } from '#src/domain/event-status.ts';

const [MINUTE, HOUR] = [60_000, 3_600_000];
const START = Date.parse('2027-03-25T22:00:00Z');
const scheduleAt = (...offsets) => offsets.map((ms) => ({ start: new Date(START + ms).toISOString() }));

test.each([
  [-10 * MINUTE, 'upcoming', 'upcoming'],
  [-10 * MINUTE + 1, 'live', 'started'],
  [3 * HOUR, 'live', 'started'],
  [3 * HOUR + 1, 'finished', 'started'],
  [30 * HOUR, 'finished', 'started'],
  [30 * HOUR + 1, 'finished', 'ended'],
])('%i ms from its start, a topic is %s and its event %s', (ms, phase, status) => {
  expect(eventStateAt(scheduleAt(0), START + ms)).toEqual({ status, phase, active: 0, topics: [phase] });
});

test.each([
  ['before it', -HOUR, 'upcoming', 0, 'upcoming upcoming upcoming'],
  ['between its days', 5 * HOUR, 'started', 1, 'finished upcoming upcoming'],
  ['on the second evening', 48 * HOUR, 'started', 1, 'finished live upcoming'],
  ['as the next topic opens', 49 * HOUR - 9 * MINUTE, 'started', 2, 'finished finished live'],
  ['30 hours after its last topic', 79 * HOUR, 'started', 2, 'finished finished finished'],
  ['later still', 80 * HOUR, 'ended', 2, 'finished finished finished'],
])('a marathon %s', (_, ms, status, active, topics) => {
  const state = eventStateAt(scheduleAt(0, 48 * HOUR, 49 * HOUR), START + ms);
  expect(state).toMatchObject({ status, active, topics: topics.split(' ') });
});

test('a topic stays on the air to its end, however long it is and whatever follows', () => {
  const minute = (count) => new Date(Date.UTC(2040, 2, 25, 22, count));
  const topic = (id, from, to) => ({ id, start: minute(from).toJSON(), end: minute(to).toJSON() });
  const topics = [topic(1, 0, 60), topic(2, 60, 300)];
  const onAir = (count) => topicsOnAir(topics, minute(count).getTime()).map(({ id }) => id);
  expect([-11, 49, 55, 60, 299, 300].map(onAir)).toEqual([[], [1], [1, 2], [2], [2], []]);
});

test('people are told that a topic is over at its own end, be it short or long', () => {
  const at = (minutes) => new Date(START + minutes * MINUTE);
  const topics = [
    [0, 90],
    [600, 900],
  ].map(([from, to]) => ({ start: at(from).toJSON(), end: at(to).toJSON() }));
  const stages = [-11, 89, 90, 591, 899, 900].map(
    (minutes) => progressAt(topics, at(minutes).getTime()).stage,
  );
  expect(stages).toEqual(['upcoming', 'live', 'underWay', 'live', 'live', 'finished']);
});

test('the news of a removal waits less as the start nears', () => {
  expect([600, 40, 2, -30].map((minutes) => noticeDelayMs(minutes * MINUTE) / MINUTE)).toEqual([
    30, 20, 5, 5,
  ]);
});
