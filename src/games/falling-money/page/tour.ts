import { NOBODY } from '../../../components/world/world';
import { IDLE, LEFT, RIGHT } from '../../../core/input';
import type { Tour, TourControls } from '../../../page/catalog/tour';
import { isSwitchedOff } from '../../../runs/inspection/edit';
import { seedLevel } from '../../../runs/setup/level';

const BASKET = 1;
/** The run is won on this tick, in which the basket moves, a line arrives and a coin is caught. */
const WINNING_TICK = 320;
const TAPS: Readonly<Partial<Record<number, number>>> = {
  20: RIGHT,
  40: RIGHT,
  60: LEFT,
  80: LEFT,
  140: RIGHT,
  160: RIGHT,
  220: LEFT,
  [WINNING_TICK]: LEFT,
};
/** A tick on which a line arrives. */
const LINE_TICK = 120;
const SCORE = { entity: NOBODY, component: 'World', field: 'score' };

const lastSystemOf = ({ moment }: TourControls): string | undefined => moment.value.reports.at(-1)?.system;
const hasNoCollision = ({ edits, moment }: TourControls): boolean =>
  isSwitchedOff(edits.value, 'collision', moment.value.step);

export const TOUR: Tour = {
  setup: { game: 'falling-money', mode: 'classic', rules: 1, level: seedLevel(25) },
  inputs: Uint8Array.from({ length: WINNING_TICK }, (_, index) => TAPS[index + 1] ?? IDLE),
  steps: [
    {
      title: 'An entity',
      text: 'These games are built from entities, components and systems. An entity is one thing in the game, known by its number.',
      file: 'src/games/falling-money/sky.ts',
      start: { tick: 0, tab: 'entities' },
      task: 'click the basket, U, at the foot of the board.',
      finding: 'The basket is entity #1. All else about it is in its components: Player, Position and the rest.',
      button: 'Show me',
      act: (inspector) => inspector.choose(BASKET),
      isDone: ({ entity }) => entity.value === BASKET,
    },
    {
      title: 'A component',
      text: 'A component is a little data that any entity can have, such as a Position. What a thing can do depends only on which components it has.',
      file: 'src/components/components.ts',
      start: { tick: 0, tab: 'entities', entity: BASKET },
      task: 'light up the component called Collider.',
      finding:
        "A Collider marks what the player can touch. The 20 lines of the sky have one, and the two barriers don't.",
      button: 'Show me',
      act: ({ component }) => (component.value = 'Collider'),
      isDone: ({ component }) => component.value === 'Collider',
    },
    {
      title: 'The sky is a list',
      text: 'The sky is a list called RowQueue, in which each line points to the next, from the head at the bottom to the tail at the top. It falls because a line is added at one end and dropped at the other.',
      file: 'src/components/row-queue.ts',
      start: { tick: LINE_TICK, next: 'spawn', tab: 'queue' },
      task: 'press Step twice, and watch both ends.',
      after: { spawn: 'A new line is linked at the tail, under a number that was free. Step again.' },
      finding: 'The old head is unlinked, and the other lines have moved down.',
      button: 'Step',
      act: (inspector) => inspector.stepSystem(),
      isDone: ({ moment }) =>
        moment.value.tick > LINE_TICK || moment.value.reports.some(({ system }) => system === 'fall'),
    },
    {
      title: 'Systems',
      text: 'A system is a function with one job, which it does to every entity that has the right components. They all run in order, 120 times a second, and each round is a tick.',
      file: 'src/games/falling-money/classic.ts',
      start: { tick: WINNING_TICK, next: 'input', tab: 'systems' },
      task: 'press Step to follow one catch, a system at a time.',
      after: {
        input: 'input saw the left key, and moved the basket one column.',
        spawn: 'spawn made a new line at the top of the sky.',
        fall: 'fall moved every line down, which brought a coin to the basket.',
        collision: 'collision found that they touch, and only made a note of it.',
        catchForPoints: 'catchForPoints read that note, took the coin, and added 10 points.',
      },
      finding: 'score saw 100 points, and ended the game as won. All of that was one tick.',
      button: 'Step',
      act: (inspector) => inspector.stepSystem(),
      isDone: ({ moment }) => moment.value.isAtEnd,
    },
    {
      title: 'Back in time',
      text: 'The same level and the same keys always give the same run. So any moment can be played again, to ask who changed a value.',
      file: 'src/runs/timeline.ts',
      start: { tick: WINNING_TICK - 1, tab: 'entities', entity: NOBODY },
      task: 'the score is 90 here, just before that catch. Choose score, and then Last change.',
      finding: 'The run has gone back to the very moment when catchForPoints raised it to 90.',
      button: 'Show me',
      act(inspector) {
        inspector.choose(NOBODY, SCORE);
        inspector.goToLastChange(SCORE);
      },
      isDone: (inspector) => inspector.moment.value.tick < WINNING_TICK && lastSystemOf(inspector) === 'catchForPoints',
    },
    {
      title: 'Without collision',
      text: 'No system calls another: each only reads and writes the world. Take one away, and the rest carry on without it.',
      file: 'src/systems/collision.ts',
      start: { tick: 0, tab: 'systems' },
      task: 'switch off collision, and press Play to see the same run without it.',
      finding:
        'The coins fall straight through, and the score stays at 50. That is the tour. To look inside a run of your own, choose More and Inspect on its result.',
      button: 'Show me',
      act(inspector) {
        if (!hasNoCollision(inspector)) inspector.experiment({ kind: 'off', system: 'collision' });
        inspector.play();
      },
      isDone: (inspector) => hasNoCollision(inspector) && inspector.moment.value.tick >= WINNING_TICK,
    },
  ],
};
