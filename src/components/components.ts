import type { Columns } from './world/columns';

/**
 * The components that games share, as bitECS wants them: objects of arrays indexed by entity id. Each array names
 * its unit, and columns and rows are in fixed point (see CELL). Each game adds its own components.
 */
export function createSharedComponents(columns: Columns) {
  const { number } = columns;
  const glyphText = columns.text();

  return {
    // What a thing is. A tag holds no data: queries find it.
    Player: {},
    /** Touching it ends the run. */
    Hazard: {},
    /** Touching it removes it. A system of its game gives the reward. */
    Pickup: {},

    // Things on the board
    /** The top left corner, now and one tick ago. */
    Position: { x: number('columns'), y: number('rows'), lastX: number('columns'), lastY: number('rows') },
    Velocity: { x: number('columns/tick'), y: number('rows/tick') },
    /** What is drawn, and so what collides. `ink` names its colours in the game's look. */
    Glyphs: { text: glyphText, ink: columns.text(), width: number(), height: number(), hidden: number() },
    /** The player can touch it. `serial` counts up as things are made, and orders ties. */
    Collider: { serial: number(), bornTick: number('tick') },

    // The level
    /** A singly linked list of entities, oldest first. */
    RowQueue: { head: number('entity'), tail: number('entity'), length: number() },
    /** A node's data is its glyphs: one array serves both components, so there is no second copy. */
    RowNode: { data: glyphText, next: number('entity') },
    /** A queue whose nodes lie one to a row, the oldest on `bottomRow`. `slideTicks` is for drawing only. */
    Stacked: { rows: number(), bottomRow: number(), slideTicks: number('ticks') },
    /** The generator is called when `wait` runs out, and has been called `count` times. */
    Spawner: { wait: number('wait'), count: number() },
    /** How much of `Spawner.wait` passes in a tick: 1 if the wait is a time, and the level's speed if a distance. */
    Pace: { now: number('pace') },

    // The player
    /** The direction held, for how long, and the columns that the player stays between. */
    Steering: { held: number(), heldTicks: number('ticks'), leftmost: number('columns'), rightmost: number('columns') },
    /** Steers a whole column at a time, with key repeat. */
    Stepping: { delayTicks: number('ticks'), repeatTicks: number('ticks') },
    /** Steers smoothly, and comes to rest on a whole column. */
    Gliding: { speed: number('columns/tick'), heading: number() },
    Jumping: { speed: number('rows/tick') },
    /** `direction` is 1 for down and -1 for up. Nothing pulls while `floatTicks` lasts. */
    Gravity: {
      pull: number('rows/tick/tick'),
      fastestFall: number('rows/tick'),
      direction: number(),
      floatTicks: number('ticks'),
    },
    Odometer: { ticksPerPoint: number('ticks') },
    Multiplier: { value: number(), top: number() },
  };
}

export type SharedComponents = ReturnType<typeof createSharedComponents>;
