import type { Setup } from '../games/mode';
import { fly } from './pilot';

/** The first wall of a course, counted from 1, that the pilot can't pass without Magic time. */
export function firstImpassableWall(setup: Setup): number | null {
  const { outcome, score } = fly(setup).result();
  return outcome === 'lost' ? score + 1 : null;
}
