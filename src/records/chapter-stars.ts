import { type Chapter, isSameLevel, type Level, type LevelKind } from '../runs/setup/level';
import { levelKindOf, type ModeInfo, type Setup } from '../runs/setup/mode';
import { starTotal } from './ranking';

/** Each level's stars over all its runs, one bit a star. */
export type StarsByLevel = ReadonlyMap<Level['id'], number>;

/** A chapter's medal is judged by `earned` alone, so adding a chapter takes no medal away. */
export function starsIn(info: ModeInfo, { levels }: Chapter, stars: StarsByLevel): { earned: number; most: number } {
  return {
    earned: starTotal(levels.map(({ id }) => stars.get(id) ?? 0)),
    most: levels.length * (info.stars?.length ?? 0),
  };
}

/** Levels that aren't in chapters all count as one. */
export function chaptersOf({ chapters, list = [] }: LevelKind): readonly Chapter[] {
  return chapters ?? [{ name: 'all', title: 'All levels', levels: list }];
}

export function chapterOf(setup: Setup): Chapter {
  const chapters = chaptersOf(levelKindOf(setup));
  return chapters.find(({ levels }) => levels.some((level) => isSameLevel(level, setup.level))) ?? chapters[0];
}
