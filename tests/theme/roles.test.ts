import { describe, expect, test } from 'vitest';
import { catalog } from '../../harness/modes';
import { gameInkSet } from '../../src/scenes/draw/ink-set';
import { channels } from '../../src/theme/colour';

/** In OKLab, where black is 1 from white and 0.02 can just be noticed. */
const LEAST_DISTANCE = 0.1;

/** On linear light. The two simulations are those of Machado, Oliveira and Fernandes (2009), at full severity. */
const VISIONS = {
  'usual vision': [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protanopia: [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
  deuteranopia: [0.367, 0.861, -0.228, 0.28, 0.673, 0.047, -0.012, 0.043, 0.969],
};
const TO_CONES = [0.4122, 0.5363, 0.0514, 0.2119, 0.6807, 0.1074, 0.0883, 0.2817, 0.63];
const TO_OKLAB = [0.2105, 0.7936, -0.0041, 1.978, -2.4286, 0.4506, 0.0259, 0.7828, -0.8087];

/** For each game, the colours of what a player must tell apart at a glance. */
const ROLES = {
  'falling-money': ({ palette }) => ({ player: [palette.player], hazard: palette.hazards, prize: [palette.reward] }),
  'sky-fight': ({ palette, inks: { named } }) => ({
    player: [named.plane.fill],
    hazard: [...palette.hazards, palette.danger],
    prize: [palette.reward],
  }),
  'flappy-block': ({ inks: { named } }) => ({
    player: [named.bailey.fill],
    reversed: [named.reversed.fill],
    hazard: [named.wall.colour, named.slab.colour, named.jaw.fill, named.claw.fill],
    prize: [named.bone.colour],
  }),
};

const times = (matrix, [a, b, c]) => [0, 3, 6].map((at) => matrix[at] * a + matrix[at + 1] * b + matrix[at + 2] * c);

function seen(colour, vision) {
  const light = channels(colour).map((value) => (value <= 10 ? value / 3294.6 : ((value + 14) / 269) ** 2.4));
  const simulated = times(vision, light).map((share) => Math.min(1, Math.max(0, share)));
  return times(TO_OKLAB, times(TO_CONES, simulated).map(Math.cbrt));
}

function distance(one, other, vision) {
  const [a, b] = [seen(one, vision), seen(other, vision)];
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

test('a red and an olive that most people tell apart fail under the simulation', () => {
  const passes = Object.values(VISIONS).map((vision) => distance('#b81d13', '#7a5600', vision) >= LEAST_DISTANCE);
  expect(passes).toEqual([true, false, false]);
});

describe.each(Object.keys(ROLES))('%s', async (game) => {
  const { palettes, loadLook } = catalog.manifest(game);
  const look = await loadLook();

  test.each(['dark', 'light', 'contrast'])('no two roles look alike in the %s theme, to anyone', (theme) => {
    const roles = Object.entries(ROLES[game](gameInkSet(theme, palettes, look)));
    const colours = roles.flatMap(([role, list]) => list.map((colour) => ({ role, colour })));
    const pairs = colours.flatMap((one) => colours.filter(({ role }) => role > one.role).map((other) => [one, other]));
    const alike = Object.entries(VISIONS).flatMap(([name, vision]) =>
      pairs
        .filter(([one, other]) => distance(one.colour, other.colour, vision) < LEAST_DISTANCE)
        .map(([one, other]) => `${one.role} ${one.colour} and ${other.role} ${other.colour} with ${name}`),
    );
    expect(alike).toEqual([]);
  });
});
