import { expect, it } from 'vitest';
import { stackCaptions } from '../../src/scenes/draw/draw-captions';
import { EVERY_MODE, start } from '../support/play';

/** What fits across 390 pixels. */
const PHONE_COLUMNS = 46;

it.each(EVERY_MODE.filter(([, { game }]) => game !== 'falling-money'))(
  '%s has one score line on a phone',
  (_, name) => {
    const { world, setup } = start(name);
    world.score = setup.ruleset.medals[3];
    const captions = setup.ruleset.captions(world, world.score).filter(({ text }) => text !== '');
    expect(stackCaptions(captions, PHONE_COLUMNS).map(({ row }) => row)).toEqual([0, 0]);
  },
);
