import { mix } from '../core/hash';
import { seconds } from '../core/units';
import { Run } from '../runs/run';
import { RunDriver } from '../runs/run-driver';
import { seedLevel } from '../runs/setup/level';
import type { Mode } from '../runs/setup/mode';
import { Ticker } from '../runs/ticker';
import { Pilot } from './pilot';
import type { PilotStyles } from './style';

/** Each run is joined a little way in, when there is something to see. */
const SKIPPED_TICKS = seconds(2.5);
const SHOWN_TICKS = seconds(60);
const REST_MS = 2500;

/** The pilot playing one level of a mode after another, for a cabinet on the title screen. */
export class Demonstration extends RunDriver {
  readonly isPaused = false;
  private readonly ticker = new Ticker();
  private pilot: Pilot;
  private restedMs = 0;

  constructor(
    private readonly mode: Mode,
    private readonly styles: PilotStyles,
    private seed: number,
  ) {
    super(runOf(mode, seed));
    this.pilot = this.startPilot();
  }

  get blend(): number {
    return this.run.isOver ? 1 : this.ticker.blend;
  }

  advance(elapsedMs: number): void {
    const ticks = this.ticker.take(elapsedMs, 1);
    for (let tick = 0; tick < ticks && !this.run.isOver; tick++) this.step(this.pilot.nextInput());
    if (this.run.isOver) this.restedMs += elapsedMs;
    if (this.restedMs < REST_MS && this.run.world.tick < SHOWN_TICKS) return;

    this.run.dispose();
    this.seed = mix(this.seed, 1);
    this.run = runOf(this.mode, this.seed);
    this.pilot = this.startPilot();
    this.restedMs = 0;
  }

  private startPilot(): Pilot {
    const pilot = new Pilot(this.run, this.styles, { greedy: true });
    while (this.run.world.tick < SKIPPED_TICKS && !this.run.isOver) this.run.step(pilot.nextInput());
    return pilot;
  }
}

/** Of listed levels it shows only the first few, which spoils nothing and is quick to plan. */
function runOf(mode: Mode, seed: number): Run {
  const shown = mode.ruleset.levelKinds[0].list?.slice(0, 3);
  return new Run({ ...mode, level: shown ? shown[seed % shown.length] : seedLevel(seed) });
}
