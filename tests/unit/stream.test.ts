import { expect, test } from 'vitest';
import { playerOf } from '#src/domain/stream.ts';

const YOUTUBE = 'https://www.youtube-nocookie.com/embed/aB3_dE-9xYz?autoplay=1';

test.each([
  ['https://www.youtube.com/watch?si=1&v=aB3_dE-9xYz&t=4', 'iframe', YOUTUBE],
  ['https://youtu.be/aB3_dE-9xYz?si=1', 'iframe', YOUTUBE],
  ['https://youtube.com/live/aB3_dE-9xYz', 'iframe', YOUTUBE],
  ['https://vimeo.com/123/abc9', 'iframe', 'https://player.vimeo.com/video/123?autoplay=1&h=abc9'],
  ['https://youtube.com/shorts/aB3_dE-9xYz', 'iframe', YOUTUBE],
  [
    'https://player.vimeo.com/video/123?dnt=1&h=abc9',
    'iframe',
    'https://player.vimeo.com/video/123?autoplay=1&h=abc9',
  ],
  ['https://vimeo.com/event/123', 'iframe', 'https://vimeo.com/event/123/embed'],
  ['https://cdn.example/live.m3u8?t=1', 'video', 'https://cdn.example/live.m3u8?t=1'],
  ['https://player.example/room', 'iframe', 'https://player.example/room'],
])('%s plays in the page', (address, tag, src) => {
  expect(playerOf(address, ['https://player.example'])).toEqual({ tag, src });
});

test.each([
  'https://meet.example/room',
  'https://www.youtube.com/@school/live',
  'https://www.youtube.com/embed/videoseries?list=1',
])('%s stays a link', (address) => {
  expect(playerOf(address, [])).toBeUndefined();
});
