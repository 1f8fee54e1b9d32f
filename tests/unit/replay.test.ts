import { expect, test } from 'vitest';
import { replay } from '#src/domain/replay.ts';

const entry = (name, summary = 'Resumo') => ({ br: { name, summary } });
const steps = (...states) => states.slice(1).map((after, index) => ({ before: states[index], after }));
const EDITS = steps(entry('A'), entry('B'), entry('C'));

test.each(['A', 'B', 'C'])('files at any published state reach the last one, with no clash: %s', (name) => {
  expect(replay(entry(name, 'À mão'), EDITS)).toEqual({
    versions: entry('C', 'À mão'),
    clashes: [],
    losesHandEdit: false,
  });
});

test.each([
  ['edited', EDITS],
  ['deleted and restored', steps(entry('A'), null, entry('C'))],
])('a value written by hand is handed back when the entry was %s', (_, changes) => {
  expect(replay(entry('H'), changes)).toMatchObject({
    versions: entry('C'),
    clashes: [{ path: ['br', 'name'], other: 'H' }],
  });
});

test('a deletion says when it takes a hand edit with it', () => {
  const losing = (inFiles) => replay(inFiles, steps(entry('A'), null)).losesHandEdit;
  expect([entry('A'), null, entry('H')].map(losing)).toEqual([false, false, true]);
});
