import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addressOf, parsePanel, parseRoute } from '../../src/app/address';
import { Refusal } from '../../src/core/refusal';

const at = (address) => new URL(address, 'https://example.org/arcade/');

test.each([
  '',
  '?game=falling-money',
  '?game=sky-fight&mode=ace&seed=0',
  '?game=flappy-block&seed=daily&panel=ranking&debug',
  '?game=flappy-block&mode=escape&room=10',
  '?game=flappy-block&course=00ff&renderer=canvas',
  '#replay=FFR1-abc',
  '?debug#race=FFR1-abc',
])('the address "%s" is written back as it was read', (address) => {
  const url = at(address);
  expect(addressOf(url, parseRoute(url), parsePanel(url))).toBe(`/arcade/${address}`);
});

test("other people's parameters are ignored", () => {
  expect(parseRoute(at('?utm_source=chat&game=sky-fight#top'))).toMatchObject({ game: 'sky-fight', mode: 'classic' });
});

test('any values give a route that reads back the same, or a refusal', () => {
  const value = fc.oneof(
    fc.string(),
    fc.constantFrom('flappy-block', 'sky-fight', 'escape', 'ace', 'daily', '3', '-1', '1e3'),
  );
  fc.assert(
    fc.property(fc.dictionary(fc.constantFrom('game', 'mode', 'seed', 'room', 'course'), value), (values) => {
      const url = at(`?${new URLSearchParams(values)}`);
      try {
        const route = parseRoute(url);
        expect(parseRoute(at(addressOf(url, route)))).toEqual(route);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
      }
    }),
    { numRuns: 1000 },
  );
});
