import { mix } from '../core/hash';
import { seconds } from '../core/units';
import { type GameId, gameInfo } from '../games/catalog';
import { newSetup } from '../games/registry';
import { Run } from '../runs/run';
import { Show } from '../runs/show';
import { Ticker } from '../runs/ticker';
import { Pilot } from './pilot';

/** Each run is joined a little way in, when there is something to see. */
const SKIPPED_TICKS = seconds(2.5);
const SHOWN_TICKS = seconds(60);
const REST_MS = 2500;

/** The pilot playing one level after another, for a cabinet on the title screen. */
export class Demonstration extends Show {
  readonly isPaused = false;
  private readonly ticker = new Ticker();
  private pilot: Pilot;
  private restedMs = 0;

  constructor(game: GameId, seed: number) {
    super(runOf(game, seed));
    this.pilot = this.takeOff();
  }

  get blend(): number {
    return this.run.isOver ? 1 : this.ticker.blend;
  }

  advance(elapsedMs: number): void {
    const ticks = this.ticker.take(elapsedMs, 1);
    for (let tick = 0; tick < ticks && !this.run.isOver; tick++) this.step(this.pilot.nextInput());
    if (this.run.isOver) this.restedMs += elapsedMs;
    if (this.restedMs < REST_MS && this.run.world.tick < SHOWN_TICKS) return;

    const { game, seed } = this.run.setup;
    this.run.dispose();
    this.run = runOf(game, mix(seed, 1));
    this.pilot = this.takeOff();
    this.restedMs = 0;
  }

  private takeOff(): Pilot {
    const pilot = new Pilot(this.run, { greedy: true });
    while (this.run.world.tick < SKIPPED_TICKS && !this.run.isOver) this.run.step(pilot.nextInput());
    return pilot;
  }
}

/** The last mode that has seeds is the liveliest. */
function runOf(game: GameId, seed: number): Run {
  const mode = gameInfo(game).modes.findLast(({ levels }) => levels !== 'rooms')?.id ?? 'classic';
  return new Run(newSetup({ game, mode }, { seed }));
}
