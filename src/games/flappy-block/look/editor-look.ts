import type { GameLook, GameVisuals } from '../../../scenes/draw/game-look';
import type { Place, Scenery } from '../../../scenes/draw/scenery';
import type { FactoryWorld } from '../components';
import { drawMarks, type Marks } from './editor-marks';

/** Null during a try, which looks just as a run does. */
type MarksNow = () => Marks | null;

export function withEditorMarks(look: GameLook, marksNow: MarksNow): GameLook<FactoryWorld> {
  return {
    ...look,
    overLevel(view) {
      const marks = marksNow();
      if (marks) drawMarks(view, marks);
      else look.overLevel?.(view);
    },
  };
}

/** A copy of the game whose halls leave the board bare under the marks, so that thin lines can be followed. */
export function withBareBoard<Game extends GameVisuals>(game: Game, marksNow: MarksNow): Game {
  const bare = (place: Place): Place => ({ ...place, behind: (view) => marksNow() || place.behind?.(view) });
  const withBarePlaces = (scenery: Scenery): Scenery =>
    Object.assign(scenery, { places: scenery.places.map((load) => async () => bare(await load())) });
  const { loadScenery } = game;
  return { ...game, loadScenery: loadScenery && (() => loadScenery().then(withBarePlaces)) };
}
