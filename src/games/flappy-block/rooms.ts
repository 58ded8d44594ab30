import ending from '../../../assets/story/ending.txt?raw';
import opening from '../../../assets/story/opening.txt?raw';
import { parseWholeNumber } from '../../core/parse-number';
import type { Level, LevelKind, LevelNotes } from '../../runs/level';
import type { Course } from './courses/course';
import { readCourseText } from './courses/read-course';

/** A course file whose comment is the room's lesson, and any story that goes with it. */
export interface RoomFile extends Omit<LevelNotes, 'lesson'> {
  readonly text: string;
}

const FILES = import.meta.glob<string>('../../../assets/rooms/*.csv', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** By room number. */
const STORIES: Readonly<Record<number, LevelNotes>> = {
  1: { prologue: opening },
  10: { epilogue: ending, winTitle: 'Bailey is free' },
};

/** A released room never changes, but more may follow the last. */
export const ROOM_FILES_1: readonly RoomFile[] = Object.keys(FILES)
  .sort()
  .map((path, index) => ({ text: FILES[path], ...STORIES[index + 1] }));

/** Escape's levels, counted from 1. */
export class Rooms implements LevelKind {
  readonly name = 'room';
  readonly list: readonly Level[];

  constructor(private readonly files: readonly RoomFile[]) {
    this.list = files.map((_, index) => ({ kind: this.name, id: index + 1 }));
  }

  parseId(text: string): number {
    return parseWholeNumber(this.name, text, 1, this.list.length);
  }

  resolve(id: Level['id']): Level {
    return this.list[this.parseId(String(id)) - 1];
  }

  encode({ id }: Level): unknown {
    return { room: id };
  }

  decode(json: unknown): Level | null {
    return this.list.find((level) => JSON.stringify(this.encode(level)) === JSON.stringify(json)) ?? null;
  }

  title(level: Level): string {
    return `Room ${level.id} of ${this.list.length}: ${this.courseOf(level).name}`;
  }

  notes(level: Level): LevelNotes {
    const { text, ...story } = this.fileOf(level);
    return { lesson: /^# (.+)$/m.exec(text)?.[1].trim(), winTitle: 'Room cleared', ...story };
  }

  courseOf(level: Level): Course {
    return readCourseText(this.fileOf(level).text);
  }

  private fileOf({ id }: Level): RoomFile {
    return this.files[Number(id) - 1];
  }
}
