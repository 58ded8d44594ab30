import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../src/core/refusal';
import { GAMES } from '../../src/games';
import { addressOf, gameRoute, parsePanel, parseRoute } from '../../src/page/address';
import { Catalog } from '../../src/page/catalog/catalog';
import { FromNewerArcade } from '../../src/runs/codes/newer-arcade';
import { seedLevel } from '../../src/runs/setup/level';

/** Every mode has two versions here, whatever it has really. */
const catalog = new Catalog(
  GAMES.map((game) => ({ ...game, modes: game.modes.map((mode) => ({ ...mode, versions: [null, null] })) })),
);
const at = (address) => new URL(address, 'https://example.org/arcade/');
const routeAt = (address) => parseRoute(catalog, at(address));

test.each([
  '',
  '?game=falling-money',
  '?game=falling-money&rules=1',
  '?game=sky-fight&mode=ace&seed=0&rules=1',
  '?game=sky-fight&seed=0&rules=2',
  '?game=flappy-block&seed=daily&panel=ranking&debug',
  '?game=flappy-block&mode=escape&room=10',
  '?game=flappy-block&course=00ff&renderer=canvas',
  '?game=flappy-block&edit',
  '?game=flappy-block&edit=k3x&panel=courses',
  '?party',
  '?party=3',
  '?game=sky-fight&mode=ace&seed=7&rules=2&party=4',
  '?game=flappy-block&mode=escape&room=3&edit',
  '#course=FFL1-abc',
  '#replay=FFR1-abc',
  '#challenge=FFC1-a%5Fc',
  '?debug#race=FFR1-abc',
])('the address "%s" is written back as it was read', (address) => {
  expect(addressOf(catalog, at(address), routeAt(address), parsePanel(catalog, at(address)))).toBe(
    `/arcade/${address}`,
  );
});

test('a numbered seed with no version is version 1, and anything else the newest', () => {
  const versions = ['&seed=7', '&seed=daily', ''].map((level) => routeAt(`?game=sky-fight${level}`).rules);
  expect(versions).toEqual([1, 2, 2]);
  const route = gameRoute({ game: 'sky-fight', mode: 'classic' }, seedLevel(7));
  expect(addressOf(catalog, at(''), route)).toBe('/arcade/?game=sky-fight&seed=7&rules=2');
});

test.each([
  ['#FFR1-abc', 'replay'],
  ['#replay%3DFFR1-abc', 'replay'],
  ['#race%3dFFR1-abc', 'race'],
  ['#race%253DFFR1-abc', 'race'],
])('"%s" is a %s', (address, kind) => {
  expect(routeAt(address)).toEqual({ kind, code: 'FFR1-abc' });
});

test.each(['#tournament=FFT1-abc', '#FFT1-abc'])('"%s" is from a newer release', (address) => {
  expect(() => routeAt(address)).toThrow(FromNewerArcade);
});

test.each(['#top', '#xtor=RSS-1', '#_=_'])("other people's parameters, and %s, are ignored", (hash) => {
  expect(routeAt(`?utm_source=chat&game=sky-fight${hash}`)).toMatchObject({ game: 'sky-fight', mode: 'classic' });
});

test('any values give a route that reads back the same, or a refusal', () => {
  const value = fc.oneof(
    fc.string(),
    fc.constantFrom('flappy-block', 'sky-fight', 'escape', 'ace', 'daily', '1', '3', '-1', '1e3'),
  );
  const key = fc.constantFrom('game', 'mode', 'seed', 'room', 'course', 'rules');
  fc.assert(
    fc.property(fc.dictionary(key, value), (values) => {
      const address = `?${new URLSearchParams(values)}`;
      try {
        const route = routeAt(address);
        expect(routeAt(addressOf(catalog, at(address), route))).toEqual(route);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
      }
    }),
    { numRuns: 1000 },
  );
});
