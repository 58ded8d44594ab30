import { IDLE, type Input } from '../core/input';
import { Run } from '../runs/run';
import { isSeeded } from '../runs/setup/level';
import type { Setup } from '../runs/setup/mode';
import { BEAT_TICKS, inputOnTick, moveHands, RESTED_HANDS } from './limits';
import { PlanningWorld } from './planning-world';
import { type Plan, Search } from './search';
import type { PilotStyles, Style } from './style';

export interface PilotOptions {
  /** Takes every pickup that it can. */
  readonly greedy?: boolean;
  /** How many of the board's columns it can see, counted from the left, where a small screen shows only some. */
  readonly viewColumns?: number;
}

/** Plays a run by search, under a person's limits. It only reads the run: the caller steps it. */
export class Pilot {
  private readonly style: Style;
  private readonly planning: PlanningWorld;
  private readonly searches: readonly Search[];
  private readonly glanceBeats: number;
  private plan: Plan = { inputs: [], isLost: false, isGoodEnough: true };
  private beatsFlown = 0;
  private hands = RESTED_HANDS;

  constructor(
    private readonly run: Run,
    stylesOf: PilotStyles,
    { greedy = false, viewColumns }: PilotOptions = {},
  ) {
    const styles = stylesOf(run.world, greedy, viewColumns);
    this.style = styles[0];
    this.planning = new PlanningWorld(run, viewColumns, this.style.markedColumns);
    // In a narrow view things appear much nearer, so it attends to each as soon as it has seen it.
    this.glanceBeats = viewColumns === undefined ? this.style.glanceBeats : 0;
    this.searches = styles.map((style) => new Search(this.planning, style));
  }

  /** Call it once before each step of the run. */
  nextInput(): Input {
    if (this.run.isOver) return IDLE;
    const { tick } = this.run.world;
    if (tick % BEAT_TICKS === 0) {
      if (this.needsPlan()) this.makePlan();
      this.hands = moveHands(this.hands, this.plan.inputs[this.beatsFlown++]);
    }
    return inputOnTick(this.hands.input, tick);
  }

  /** Whether even its best plan loses by this tick. What it has yet to see can't change that. */
  isDoomedBy(tick: number): boolean {
    const beatsLeft = this.plan.inputs.length - this.beatsFlown + 1;
    return this.plan.isLost && this.run.world.tick + beatsLeft * BEAT_TICKS <= tick;
  }

  private needsPlan(): boolean {
    const { beatsFlown, style } = this;
    if (beatsFlown >= Math.min(style.commitBeats, this.plan.inputs.length)) return true;
    return beatsFlown >= this.glanceBeats && this.planning.hasNews(beatsFlown * BEAT_TICKS);
  }

  private makePlan(): void {
    const rest = this.plan.inputs.slice(this.beatsFlown);
    this.beatsFlown = 0;
    for (const search of this.searches) {
      this.plan = search.plan(this.hands, rest);
      if (this.plan.isGoodEnough) return;
    }
  }
}

export interface FlyOptions extends PilotOptions {
  /** By default a seed is flown until it has shown all that its mode can do, and any other level to its end. */
  readonly untilTick?: number;
}

/** Lets the pilot play a level from the start. */
export function fly(setup: Setup, styles: PilotStyles, options: FlyOptions = {}): Run {
  return flyOn(new Run(setup), styles, options);
}

/** Lets the pilot take over a run. */
export function flyOn(run: Run, styles: PilotStyles, options: FlyOptions = {}): Run {
  const { level, ruleset } = run.setup;
  const { untilTick = isSeeded(level) ? ruleset.provingTicks : Number.POSITIVE_INFINITY } = options;
  const pilot = new Pilot(run, styles, options);
  while (!run.isOver && run.world.tick < untilTick) run.step(pilot.nextInput());
  return run;
}

/** Par for a level: the time that the pilot takes to win it. */
export function parTicks(setup: Setup, styles: PilotStyles): number {
  return fly(setup, styles).world.tick;
}
