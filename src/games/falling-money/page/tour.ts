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
      text: 'These games are built from entities, components and systems. An entity is one thing in the game, and it is only a number.',
      file: 'src/games/falling-money/sky.ts',
      start: { tick: 0, tab: 'entities' },
      task: 'click the basket, U, at the foot of the board.',
      finding: 'The basket is entity #1. All else about it is in the components below.',
      button: 'Show me',
      act: (inspector) => inspector.choose(BASKET),
      isDone: ({ entity }) => entity.value === BASKET,
    },
    {
      title: 'A component',
      text: 'A component is a little data that any entity can have, such as a Position. What a thing can do depends only on which components it has.',
      file: 'src/components/components.ts',
      start: { tick: 0, tab: 'entities' },
      task: 'light up the component called Collider.',
      finding: 'The 20 lines of the sky have a Collider, so the basket can touch them. The side walls have none.',
      button: 'Show me',
      act: ({ component }) => (component.value = 'Collider'),
      isDone: ({ component }) => component.value === 'Collider',
    },
    {
      title: 'The sky is a list',
      text: 'Each line of the sky points to the next one up, from the head of a list to its tail. The sky falls because a line is linked at the top and one is unlinked at the bottom.',
      file: 'src/components/row-queue.ts',
      start: { tick: LINE_TICK, next: 'spawn', tab: 'queue' },
      task: 'step twice, and watch both ends.',
      finding: 'A new line was linked at the tail. Then the head was unlinked, and the rest moved down.',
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
      task: 'follow one catch, a system at a time.',
      finding:
        'input moved the basket, spawn and fall brought the coin, collision saw them touch, and score found 100.',
      button: 'Step',
      act: (inspector) => inspector.stepSystem(),
      isDone: ({ moment }) => moment.value.isAtEnd,
    },
    {
      title: 'Back in time',
      text: 'The same level and the same keys always give the same run. So any moment can be played again, to ask who changed a value.',
      file: 'src/runs/timeline.ts',
      start: { tick: WINNING_TICK - 1, tab: 'entities' },
      task: 'choose World, then score, and go to its last change.',
      finding: 'catchForPoints raised it to 90, at the catch before the last.',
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
      task: 'switch off collision, and play the same keys again.',
      finding:
        'The coins fall straight through, and the score stays at 50. Steer with the arrows, or try breaking something else.',
      button: 'Show me',
      act(inspector) {
        if (!hasNoCollision(inspector)) inspector.experiment({ kind: 'off', system: 'collision' });
        inspector.play();
      },
      isDone: (inspector) => hasNoCollision(inspector) && inspector.moment.value.tick >= WINNING_TICK,
    },
  ],
};
