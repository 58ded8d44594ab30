import type { World } from '../../components/world/world';
import type { InstrumentName } from './instruments';
import type { Tune } from './tune';

/** A short tune that marks an event. */
export interface Effect extends Tune {
  /** The pitch climbs one step of the scale for every so many points in the event. */
  readonly pointsPerStep?: number;
  /** Waits its turn among the other endings, which tend to come in the same moment. */
  readonly isEnding?: true;
}

/** All that a game sounds like. `Own` is the game's world. */
export interface GameSounds<Own extends World = World> {
  /** By the type of the event. An event with no cue here or among the shared ones is silent. */
  readonly cues: Readonly<Record<string, Effect>>;
  readonly music?: Tune;
  /** How far the music has built up, from 0 to 1 or beyond. A voice joins in when this reaches its `joinsAt`. */
  intensity?(world: Own): number;
}

/** The part of a game's manifest that sound uses. */
export interface GameAudio {
  loadSounds?(): Promise<GameSounds>;
}

type WrittenVoice = readonly [instrument: InstrumentName, volume: number, steps: string];

export function effect(stepSeconds: number, ...voices: WrittenVoice[]): Effect {
  return { stepSeconds, voices: voices.map(([instrument, volume, steps]) => ({ instrument, volume, steps })) };
}
