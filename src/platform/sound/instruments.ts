/** One struck note. It is synthesised once, and played faster or slower for other pitches. Times are in seconds. */
export interface Instrument {
  readonly wave: 'sine' | 'triangle' | 'saw' | 'noise' | 'square';
  readonly hertz: number;
  readonly attack?: number;
  /** How long it takes to drop from its peak to `ring`, a share of that peak. */
  readonly decay: number;
  readonly ring: number;
  readonly release: number;
  /** Hertz a second. */
  readonly slide?: number;
  /** Takes off what is above this many hertz. */
  readonly lowPass?: number;
}

export const INSTRUMENTS = {
  bell: { wave: 'sine', hertz: 880, decay: 0.06, ring: 0.4, release: 0.45 },
  pluck: { wave: 'triangle', hertz: 440, decay: 0.04, ring: 0.45, release: 0.2 },
  blip: { wave: 'triangle', hertz: 660, decay: 0.02, ring: 0.4, release: 0.04 },
  chip: { wave: 'square', hertz: 440, attack: 0.004, decay: 0.06, ring: 0.5, release: 0.2, lowPass: 2400 },
  horn: { wave: 'saw', hertz: 440, attack: 0.02, decay: 0.15, ring: 0.7, release: 0.35, lowPass: 2000 },
  bass: { wave: 'triangle', hertz: 110, attack: 0.004, decay: 0.08, ring: 0.6, release: 0.14 },
  buzz: { wave: 'saw', hertz: 147, decay: 0.06, ring: 0.6, release: 0.08, slide: -200, lowPass: 1200 },
  hop: { wave: 'triangle', hertz: 294, attack: 0.004, decay: 0.04, ring: 0.6, release: 0.07, slide: 2400 },
  rise: { wave: 'sine', hertz: 220, attack: 0.05, decay: 0.15, ring: 0.8, release: 0.15, slide: 1900 },
  sink: { wave: 'sine', hertz: 880, attack: 0.02, decay: 0.15, ring: 0.8, release: 0.15, slide: -1900 },
  kick: { wave: 'sine', hertz: 150, decay: 0.04, ring: 0.6, release: 0.08, slide: -900 },
  snare: { wave: 'noise', hertz: 900, decay: 0.03, ring: 0.3, release: 0.08, lowPass: 4000 },
  tick: { wave: 'noise', hertz: 2000, decay: 0.01, ring: 0.2, release: 0.025 },
  whoosh: { wave: 'noise', hertz: 700, attack: 0.05, decay: 0.05, ring: 0.5, release: 0.12, lowPass: 1800 },
  rumble: { wave: 'noise', hertz: 300, decay: 0.08, ring: 0.45, release: 0.3, lowPass: 700 },
} as const satisfies Record<string, Instrument>;

export type InstrumentName = keyof typeof INSTRUMENTS;
