import { IDLE, type Input } from '../core/input';
import type { GameId } from '../games/catalog';
import type { Setup } from '../games/mode';
import { Run } from '../runs/run';
import { hasNews, Imagination } from './imagination';
import { BEAT_TICKS, inputOnTick, moveHands, RESTED_HANDS } from './limits';
import { type Plan, Search } from './search';
import type { Style } from './style';
import { basketStyle } from './styles/basket';
import { boxStyle } from './styles/box';
import { PLANE_STYLES } from './styles/plane';

export interface PilotOptions {
  /** Takes every black box and bone that it can. */
  readonly greedy?: boolean;
}

/** A game's styles, most ambitious first. The next is tried when one finds no sound plan. */
const STYLES: Readonly<Record<GameId, (setup: Setup, greedy: boolean) => readonly Style[]>> = {
  'falling-money': (setup) => [basketStyle(setup)],
  'sky-fight': () => PLANE_STYLES,
  'flappy-block': (_setup, greedy) => (greedy ? [boxStyle(true), boxStyle(false)] : [boxStyle(false)]),
};

/** Plays a run by search, under a person's limits. It only reads the run: the caller steps it. */
export class Pilot {
  private readonly style: Style;
  private readonly searches: readonly Search[];
  private plan: Plan = { inputs: [], isLost: false, isSound: true };
  private beatsFlown = 0;
  private hands = RESTED_HANDS;

  constructor(
    private readonly run: Run,
    { greedy = false }: PilotOptions = {},
  ) {
    const imagination = new Imagination(run);
    const styles = STYLES[run.setup.game](run.setup, greedy);
    this.style = styles[0];
    this.searches = styles.map((style) => new Search(imagination, style));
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
    return beatsFlown >= style.glanceBeats && hasNews(this.run.world, beatsFlown * BEAT_TICKS);
  }

  private makePlan(): void {
    const rest = this.plan.inputs.slice(this.beatsFlown);
    this.beatsFlown = 0;
    for (const search of this.searches) {
      this.plan = search.plan(this.hands, rest);
      if (this.plan.isSound) return;
    }
  }
}

export interface FlightOptions extends PilotOptions {
  /** By default a course is flown to its end, and a seed until it has shown all that its mode can do. */
  readonly untilTick?: number;
}

/** Lets the pilot play a level from the start. */
export function fly(setup: Setup, options: FlightOptions = {}): Run {
  return flyOn(new Run(setup), options);
}

/** Lets the pilot take over a run. */
export function flyOn(run: Run, options: FlightOptions): Run {
  const { untilTick = run.setup.course ? Number.POSITIVE_INFINITY : run.mode.provingTicks } = options;
  const pilot = new Pilot(run, options);
  while (!run.isOver && run.world.tick < untilTick) run.step(pilot.nextInput());
  return run;
}
