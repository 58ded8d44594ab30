import { GAMES } from '../src/games';
import type { Course } from '../src/games/flappy-block/courses/course';
import { courseLevel } from '../src/games/flappy-block/courses/course-levels';
import { Catalog } from '../src/page/catalog/catalog';
import type { PilotStyles } from '../src/pilot/style';
import { seedLevel } from '../src/runs/setup/level';
import { type Mode, type ModeName, type ModeQuery, type Setup, setupOf } from '../src/runs/setup/mode';

// Every game, loaded once, so that tests and benchmarks needn't wait for rules.

export const catalog = new Catalog(GAMES);

/** A mode's name, with a version unless the newest is meant. */
export type VersionName = ModeQuery & { readonly rules?: number };

/** Every version of every mode, older before newer. */
export const MODES: readonly Mode[] = await Promise.all(
  catalog.modeNames.flatMap((name) =>
    catalog.modeInfo(name).versions.map((_, index) => catalog.loadMode({ ...name, rules: index + 1 })),
  ),
);

const STYLES = await Promise.all(GAMES.map(({ loadPilot }) => loadPilot()));

export function modeOf({ game, mode, rules }: VersionName): Mode {
  const found = MODES.findLast(
    (each) => each.game === game && each.mode === mode && each.rules === (rules ?? each.rules),
  );
  if (!found) throw new Error(`There is no ${game} ${mode} at version ${rules}.`);
  return found;
}

export function stylesOf({ game }: ModeName): PilotStyles {
  return STYLES[GAMES.findIndex(({ id }) => id === game)];
}

/** "Sky Fight: Ace", with the version after it where there are several. */
export function titleOf(name: VersionName): string {
  const { info, rules } = modeOf(name);
  return catalog.titleOf(name) + (info.versions.length > 1 ? `, version ${rules}` : '');
}

export function seedSetup(name: VersionName, seed: number): Setup {
  return setupOf(modeOf(name), seedLevel(seed));
}

export function courseSetup(course: Course): Setup {
  return { ...modeOf({ game: 'flappy-block', mode: 'classic' }), level: courseLevel(course) };
}

const ESCAPE = modeOf({ game: 'flappy-block', mode: 'escape' });
export const ROOM_COUNT = ESCAPE.ruleset.levelKinds[0].list?.length ?? 0;

export function roomSetup(room: number): Setup {
  return { ...ESCAPE, level: ESCAPE.ruleset.levelKinds[0].resolve(room) };
}
