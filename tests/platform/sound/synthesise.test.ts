import { expect, test } from 'vitest';
import { INSTRUMENTS } from '../../../src/platform/sound/instruments';
import { SAMPLE_RATE, synthesise } from '../../../src/platform/sound/synthesise';

const INSTRUMENT_LIST = Object.entries(INSTRUMENTS);

function noteOf(instrument) {
  const pieces = synthesise(instrument);
  let piece = pieces.next();
  while (!piece.done) piece = pieces.next();
  return piece.value;
}

test.each(INSTRUMENT_LIST)('the %s peaks at 1, and starts and ends without a click', (_, instrument) => {
  const levels = noteOf(instrument).map(Math.abs);
  expect(levels.reduce((peak, level) => Math.max(peak, level))).toBeCloseTo(1, 5);
  expect(Math.max(levels[0], levels.at(-1))).toBeLessThan(0.01);
});

test.each(INSTRUMENT_LIST.filter(([, { wave }]) => wave !== 'noise'))('the %s is in tune', (_, instrument) => {
  const samples = noteOf(instrument);
  const seconds = samples.length / SAMPLE_RATE;
  const cycles = samples.filter((sample, index) => sample > 0 && samples[index - 1] < 0).length;
  const meanHertz = instrument.hertz + ((instrument.slide ?? 0) * seconds) / 2;
  expect(Math.abs(cycles - meanHertz * seconds)).toBeLessThan(1.5);
});
