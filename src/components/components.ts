import type { Columns } from './columns';

/**
 * Every component, as bitECS wants it: an object of arrays indexed by entity id. Places are in
 * fixed point (see CELL), speeds in fixed point a tick, and times in ticks.
 */
export function createComponents(columns: Columns) {
  const number = (): Int32Array => columns.number();
  const glyphText = columns.text();

  return {
    // Things on the board
    /** The top left corner, now and one tick ago. */
    Position: { x: number(), y: number(), lastX: number(), lastY: number() },
    Velocity: { x: number(), y: number() },
    /** What is drawn, and so what collides. `kind` picks its colours and what touching it does. */
    Glyphs: { text: glyphText, kind: columns.text(), width: number(), height: number(), hidden: number() },
    /** The player can touch it. `serial` counts up as things are made, and orders ties. */
    Collider: { serial: number(), bornTick: number() },

    // The level
    /** A singly linked list of entities, oldest first. */
    RowQueue: { head: number(), tail: number(), length: number() },
    /** A node's data is its glyphs: one array serves both components, so there is no second copy. */
    RowNode: { data: glyphText, next: number() },
    /** A queue whose nodes lie one to a row, the oldest on `bottomRow`. `slideTicks` is for drawing only. */
    Stacked: { rows: number(), bottomRow: number(), slideTicks: number() },
    /** The generator is called when `wait` runs out. `count` and `memory` are its whole state. */
    Spawner: { wait: number(), count: number(), memory: number() },
    /** How fast the level goes by, rising from `first` to `top`. A pace of 1 counts in ticks. */
    Pace: { now: number(), first: number(), top: number(), rampTicks: number() },
    /** Moves left at the level's pace. */
    Carried: {},
    /** Scores a point once the player is past it. */
    Milestone: { passed: number() },
    /** Hidden during Magic time. */
    Vanishing: {},
    Dive: { warnTick: number(), diveTick: number(), speed: number() },
    Weave: { swing: number(), periodTicks: number(), startTick: number() },
    Grazeable: { grazed: number() },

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
    Reversal: { ticksLeft: number(), durationTicks: number(), floatTicks: number() },
    Magic: {
      charges: number(),
      spent: number(),
      ticksLeft: number(),
      durationTicks: number(),
      warningTicks: number(),
      clearTicks: number(),
      rechargeTicks: number(),
    },
    Odometer: { ticksPerPoint: number() },
    Multiplier: { value: number(), top: number() },
    /** Points that don't count until they are banked. */
    Load: { amount: number() },
    Shift: { number: number(), startScore: number() },
    Grazing: { reachX: number(), reachY: number(), points: number(), fadeTicks: number(), ticksLeft: number() },
    Dash: { charge: number(), cost: number(), speed: number(), durationTicks: number(), ticksLeft: number() },
    Bones: { collected: number() },
  };
}

export type Components = ReturnType<typeof createComponents>;
export type ComponentName = keyof Components;
