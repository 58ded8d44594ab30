import { readCourseText } from '../../courses/read-course';
import type { Setup } from '../mode';
import { newSetup } from '../registry';

const FILES = import.meta.glob<string>('../../../assets/rooms/*.csv', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const SOURCES = Object.keys(FILES)
  .sort()
  .map((path) => FILES[path]);

/** A room of Escape, counted from 1. */
export function roomSetup(room: number): Setup {
  return newSetup(
    { game: 'flappy-block', mode: 'escape' },
    { seed: 0, room, course: readCourseText(SOURCES[room - 1]) },
  );
}

/** What a room teaches on its ready screen: the comment in its file. */
export function roomLesson(room: number): string {
  return /^# (.+)$/m.exec(SOURCES[room - 1])?.[1].trim() ?? '';
}
