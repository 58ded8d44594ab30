/** The part of ZzFX in use here. The package has no types of its own. */
declare module 'zzfx' {
  export const ZZFX: {
    readonly audioContext: AudioContext;
    readonly sampleRate: number;
    buildSamples(...parameters: number[]): ArrayLike<number>;
  };
}
