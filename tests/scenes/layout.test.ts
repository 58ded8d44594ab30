import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FALLING_MONEY } from '../../src/games/falling-money/rules';
import { FLAPPY_BLOCK } from '../../src/games/flappy-block/rules';
import { SKY_FIGHT } from '../../src/games/sky-fight/rules';
import { fitBoard } from '../../src/scenes/layout';

test('from 1366x650 up, at pixel ratios 1 to 2, a board is whole and fills 85% of the limiting side', () => {
  const windows = fc.tuple(
    fc.integer({ min: 1366, max: 3840 }),
    fc.integer({ min: 650, max: 2160 }),
    fc.integer({ min: 100, max: 200 }),
  );
  fc.assert(
    fc.property(
      fc.constantFrom(FALLING_MONEY, SKY_FIGHT, FLAPPY_BLOCK),
      windows,
      ({ board }, [across, down, percent]) => {
        const [width, height] = [across, down].map((length) => Math.round((length * percent) / 100));
        const layout = fitBoard(board, { x: 0, y: 0, width, height });
        const filled = Math.max(layout.width / width, layout.height / height);
        expect(filled).toBeGreaterThanOrEqual(0.85);
        expect(filled).toBeLessThanOrEqual(1);
        expect([layout.x, layout.y, layout.cell].every(Number.isInteger)).toBe(true);
      },
    ),
    { numRuns: 1000, examples: [[SKY_FIGHT, [1366, 699, 100]]] },
  );
});
