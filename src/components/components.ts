import type { Columns } from './world/columns';

/**
 * The components that games share, as bitECS wants them: objects of arrays indexed by entity id. Positions are
 * in fixed point (see CELL), speeds in fixed point a tick, and times in ticks. Each game adds its own.
 */
export function createSharedComponents(columns: Columns) {
  const number = (): Int32Array => columns.number();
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
    Position: { x: number(), y: number(), lastX: number(), lastY: number() },
    Velocity: { x: number(), y: number() },
    /** What is drawn, and so what collides. `ink` names its colours in the game's look. */
    Glyphs: { text: glyphText, ink: columns.text(), width: number(), height: number(), hidden: number() },
    /** The player can touch it. `serial` counts up as things are made, and orders ties. */
    Collider: { serial: number(), bornTick: number() },

    // The level
    /** A singly linked list of entities, oldest first. */
    RowQueue: { head: number(), tail: number(), length: number() },
    /** A node's data is its glyphs: one array serves both components, so there is no second copy. */
    RowNode: { data: glyphText, next: number() },
    /** A queue whose nodes lie one to a row, the oldest on `bottomRow`. `slideTicks` is for drawing only. */
    Stacked: { rows: number(), bottomRow: number(), slideTicks: number() },
    /** The generator is called when `wait` runs out, and has been called `count` times. */
    Spawner: { wait: number(), count: number() },
    /** How much of `Spawner.wait` passes in a tick: 1 if the wait is a time, and the level's speed if a distance. */
    Pace: { now: number() },

    // The player
    /** The direction held, for how long, and the columns that the player stays between. */
    Steering: { held: number(), heldTicks: number(), leftmost: number(), rightmost: number() },
    /** Steers a whole column at a time, with key repeat. */
    Stepping: { delayTicks: number(), repeatTicks: number() },
    /** Steers smoothly, and comes to rest on a whole column. */
    Gliding: { speed: number(), heading: number() },
    Jumping: { speed: number() },
    /** `direction` is 1 for down and -1 for up. Nothing pulls while `floatTicks` lasts. */
    Gravity: { pull: number(), fastestFall: number(), direction: number(), floatTicks: number() },
    Odometer: { ticksPerPoint: number() },
    Multiplier: { value: number(), top: number() },
  };
}

export type SharedComponents = ReturnType<typeof createSharedComponents>;
