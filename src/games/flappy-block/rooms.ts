import ending from '../../../assets/story/ending.txt?raw';
import opening from '../../../assets/story/opening.txt?raw';
import secondEnding from '../../../assets/story/second-ending.txt?raw';
import secondOpening from '../../../assets/story/second-opening.txt?raw';
import { getOrMake } from '../../core/maps';
import { parseWholeNumber } from '../../core/parse-number';
import type { Chapter, Level, LevelKind, LevelNotes } from '../../runs/setup/level';
import type { LevelSource } from './components';
import type { Course } from './courses/course';
import { wallFrom } from './courses/wall-fields';

/** A course file whose comment is the room's lesson, and any story that goes with it. */
export interface RoomFile extends Omit<LevelNotes, 'lesson'> {
  readonly text: string;
  readonly hasClaw?: boolean;
}

const FILES = import.meta.glob<string>('../../../assets/rooms/*.csv', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** By room number. */
const STORIES: Readonly<Record<number, Omit<RoomFile, 'text'>>> = {
  1: { prologue: opening },
  10: { epilogue: ending, winTitle: 'Bailey is free' },
  11: { prologue: secondOpening },
  19: { winTitle: 'The kennels are open' },
  20: { epilogue: secondEnding, winTitle: 'Every dog is free', hasClaw: true },
};

const ROOMS_PER_ACT = 10;
const ACT_TITLES = ['Getting out', 'Going back'];

/** A released room never changes, but more may follow the last. */
export const ROOM_FILES_1: readonly RoomFile[] = Object.keys(FILES)
  .sort()
  .map((path, index) => ({ text: FILES[path], ...STORIES[index + 1] }));

/** Escape's levels, counted from 1. */
export class Rooms implements LevelKind {
  readonly name = 'room';
  readonly list: readonly Level[];
  readonly chapters: readonly Chapter[];
  /** Each file is read when it is first needed. The pilot makes many runs of one room. */
  private readonly courses = new Map<RoomFile, Course>();

  constructor(private readonly files: readonly RoomFile[]) {
    this.list = files.map((_, index) => ({ kind: this.name, id: index + 1 }));
    this.chapters = ACT_TITLES.map((title, act) => ({
      name: `act ${act + 1}`,
      title: `Act ${act + 1}: ${title}`,
      levels: this.list.slice(act * ROOMS_PER_ACT, (act + 1) * ROOMS_PER_ACT),
    }));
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

  /** The first release had only the first act. */
  replayFormat({ id }: Level): number {
    return Number(id) > ROOMS_PER_ACT ? 2 : 1;
  }

  title(level: Level): string {
    return `Room ${level.id} of ${this.list.length}: ${this.courseOf(level).name}`;
  }

  notes(level: Level): LevelNotes {
    const { text, prologue, epilogue, winTitle = 'Room cleared' } = this.fileOf(level);
    return { lesson: /^# (.+)$/m.exec(text)?.[1].trim(), prologue, epilogue, winTitle };
  }

  courseOf(level: Level): Course {
    const file = this.fileOf(level);
    return getOrMake(this.courses, file, () => readRoom(file.text));
  }

  sourceOf(level: Level): LevelSource {
    return { seed: 0, course: this.courseOf(level), room: Number(level.id), hasClaw: this.fileOf(level).hasClaw };
  }

  private fileOf({ id }: Level): RoomFile {
    return this.files[Number(id) - 1];
  }
}

/** Our own files are plain: a title, a header, and numbers, yes and no between commas. So the game needs no CSV reader. */
function readRoom(text: string): Course {
  const [name, ...lines] = text.split(/\r?\n/).filter((line) => line !== '' && !line.startsWith('#'));
  const [headings, ...rows] = lines.map((line) => line.split(','));
  const walls = rows.map((cells) => {
    const wall = wallFrom(({ heading, range }) => {
      const cell = cells[headings.indexOf(heading)];
      return cell ? (range ? Number(cell) : cell === 'yes') : undefined;
    });
    if (!wall) throw new Error(`"${cells}" in the room "${name}" is no wall.`);
    return wall;
  });
  return { name, walls };
}
