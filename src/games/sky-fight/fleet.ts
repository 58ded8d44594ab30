import enemy1 from '../../../assets/planes/enemy-1.txt?raw';
import enemy2 from '../../../assets/planes/enemy-2.txt?raw';
import enemy3 from '../../../assets/planes/enemy-3.txt?raw';
import player from '../../../assets/planes/player.txt?raw';
import { type Art, parseArt } from '../../core/art';

/** Three planes of this size still fit in one wave. */
const LARGEST_PLANE = { columns: 33, rows: 12 };

export interface Fleet {
  readonly player: Art;
  /** Types 1, 2 and 3. */
  readonly enemies: readonly Art[];
}

/** These files are part of the released rules. New shapes go in new files, for a new version. */
export function fleetVersion1(): Fleet {
  return {
    player: parseArt('assets/planes/player.txt', player, 'P', LARGEST_PLANE),
    enemies: [enemy1, enemy2, enemy3].map((source, type) =>
      parseArt(`assets/planes/enemy-${type + 1}.txt`, source, String(type + 1), LARGEST_PLANE),
    ),
  };
}
