import { type GameRoute, gameRoute } from '../../../page/address';

export const COURSE_MODE = { game: 'flappy-block', mode: 'classic' };
export const ROOM_MODE = { game: 'flappy-block', mode: 'escape' };

/** After `&edit=`, asks how to start a course. A draft's id opens that draft. */
export const NEW_DRAFT = 'new';

export function editorRoute(edit: string): GameRoute {
  return { ...gameRoute(COURSE_MODE), edit };
}
