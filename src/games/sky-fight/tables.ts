import { type Size, seconds } from '../../core/units';
import type { MedalValues } from '../../runs/setup/ruleset';
import { type Fleet, fleetVersion1 } from './fleet';

/** A figure at the start, and once it has finished rising. */
export interface Rising<Figure = number> {
  readonly first: Figure;
  readonly top: Figure;
}

type Range = readonly [least: number, most: number];

/** The figures and art that both modes have. */
export interface SkyTable {
  readonly board: Size;
  /** The most entities that there will be at once. */
  readonly capacity: number;
  readonly fleet: Fleet;
  readonly player: { readonly columnsPerSecond: number };
  readonly roundTicks: number;
  readonly metresPerRound: number;
  /** The level stops getting harder after this long. */
  readonly topSpeedTicks: number;
  /** What the generator allows a player when it checks that planes leave a way through. */
  readonly fairness: { readonly reactionTicks: number; readonly spareColumns: number };
  readonly medals: MedalValues;
}

/** How waves are made at one moment of a run. Between two keyframes every figure changes evenly. */
export interface WaveKeyframe {
  readonly tick: number;
  /** The odds of a wave of one, two and three planes. */
  readonly sizeOdds: readonly number[];
  readonly rowsPerRound: Range;
}

export interface ClassicTable extends SkyTable {
  /** A wave's worth of rounds must be a whole number of the fairness check's slices: see airspace.ts. */
  readonly roundsPerWave: number;
  /** The first waves are single planes. */
  readonly singleWaves: number;
  /** In order of time, from tick 0. The last one holds for ever. */
  readonly keyframes: readonly WaveKeyframe[];
  /** The least clear air between the planes of a wave. */
  readonly apartColumns: number;
  /** Without this, the planes of a wave are scattered over the sky. */
  readonly squadrons?: SquadronFigures;
  /** From a tick on, a share of the planes fly at this speed instead of their keyframe's. */
  readonly overtakers?: { readonly fromTick: number; readonly percent: number; readonly rowsPerRound: Range };
}

/** A squadron flies side by side. Each gap in it is a narrow one to thread, or a wide one. */
export interface SquadronFigures {
  readonly narrowPercent: number;
  readonly narrowColumns: Range;
  readonly wideColumns: Range;
  /** How many positions are drawn for it, of which it takes the one over most of the last wave's clear air. */
  readonly placesDrawn: number;
}

export const SKY_1 = {
  board: { columns: 150, rows: 50 },
  capacity: 48,
  player: { columnsPerSecond: 45 },
  roundTicks: seconds(0.3),
  metresPerRound: 6,
  fairness: { reactionTicks: seconds(0.4), spareColumns: 2 },
};

// Functions, so that a broken art file is refused with its own message and not as a module that failed to load.

function classicTable1(): ClassicTable {
  return {
    ...SKY_1,
    fleet: fleetVersion1(),
    roundsPerWave: 5,
    singleWaves: 2,
    keyframes: [
      { tick: 0, sizeOdds: [3, 4, 3], rowsPerRound: [2.5, 5] },
      { tick: seconds(110), sizeOdds: [1, 1, 8], rowsPerRound: [2.5, 11] },
    ],
    topSpeedTicks: seconds(110),
    apartColumns: 20,
    medals: [500, 2000, 4000, 8000],
  };
}

/** Squadrons that come faster and faster, and then slow heavy traffic with fast planes cutting through it. */
function classicTable2(): ClassicTable {
  return {
    ...classicTable1(),
    roundTicks: seconds(0.2),
    metresPerRound: 4,
    fairness: { reactionTicks: seconds(0.3), spareColumns: 2 },
    keyframes: [
      { tick: 0, sizeOdds: [4, 5, 1], rowsPerRound: [5, 6] },
      { tick: seconds(30), sizeOdds: [0, 0.5, 9], rowsPerRound: [9, 9.8] },
      { tick: seconds(80), sizeOdds: [0, 0.5, 9], rowsPerRound: [9.4, 10.2] },
      { tick: seconds(120), sizeOdds: [0.2, 0.5, 9], rowsPerRound: [3.1, 3.5] },
    ],
    topSpeedTicks: seconds(120),
    apartColumns: 12,
    squadrons: { narrowPercent: 80, narrowColumns: [12, 13], wideColumns: [20, 30], placesDrawn: 24 },
    overtakers: { fromTick: seconds(100), percent: 10, rowsPerRound: [8, 10] },
    medals: [400, 1000, 2500, 4000],
  };
}

/** A full sky almost from the start: squadrons that crowd closer as they slow, and fast planes that overtake them. */
function classicTable3(): ClassicTable {
  return {
    ...classicTable2(),
    keyframes: [
      { tick: 0, sizeOdds: [3, 4, 3], rowsPerRound: [4, 5] },
      { tick: seconds(18), sizeOdds: [0, 0.5, 9], rowsPerRound: [3.4, 4] },
      { tick: seconds(120), sizeOdds: [0.1, 0.3, 9], rowsPerRound: [2.4, 3.2] },
    ],
    apartColumns: 11,
    squadrons: { narrowPercent: 100, narrowColumns: [11, 12], wideColumns: [20, 30], placesDrawn: 24 },
    overtakers: { fromTick: seconds(15), percent: 33, rowsPerRound: [11, 12] },
    medals: [300, 900, 2000, 3500],
  };
}

/** Versions count from 1. */
export function classicTable(version: number): ClassicTable {
  return [classicTable1, classicTable2, classicTable3][version - 1]();
}
