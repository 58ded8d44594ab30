// `npm run rooms`: how often a simulated player clears each room of Escape's second act.

import { parseArgs } from 'node:util';
import { ROOM_COUNT, roomSetup } from '../harness/modes';
import { formatTime } from '../src/core/format';
import { parseWholeNumber } from '../src/core/parse-number';
import { Random } from '../src/core/random';
import { jumper } from '../src/games/flappy-block/pilot/jumper';
import { CASUAL } from '../src/pilot/player';
import { type Result, Run } from '../src/runs/run';
import { levelKindOf } from '../src/runs/setup/mode';

const FIRST_ROOM = 11;

const { values } = parseArgs({ options: { tries: { type: 'string', default: '500' } } });
const tries = parseWholeNumber('number of tries', values.tries, 1, 100_000);

function play(room: number, attempt: number): Result {
  const run = new Run(roomSetup(room));
  const player = jumper(CASUAL, new Random(attempt, 'fingers'));
  while (!run.isOver) run.step(player(run.world));
  return run.result();
}

console.log(`The casual simulated player, ${tries} tries a room.`);
let winsBefore = Number.POSITIVE_INFINITY;
for (let room = FIRST_ROOM; room <= ROOM_COUNT; room++) {
  const setup = roomSetup(room);
  const wins = Array.from({ length: tries }, (_, attempt) => play(room, attempt)).filter(
    ({ outcome }) => outcome === 'won',
  );
  const share = `${Math.round((100 * wins.length) / tries)}%`;
  const length = wins.length > 0 ? formatTime(wins[0].ticks) : '';
  const verdict = wins.length < winsBefore ? '' : 'MISSED: no harder than the room before';
  console.log(
    `${levelKindOf(setup).title(setup.level).padEnd(36)}${share.padStart(4)}  ${length}  ${verdict}`.trimEnd(),
  );
  if (verdict) process.exitCode = 1;
  winsBefore = wins.length;
}
