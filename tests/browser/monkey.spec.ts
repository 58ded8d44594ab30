import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { expect, test } from './support/test';

const SEED = Number(process.env.MONKEY_SEED ?? 20261225);
const MINUTES = Number(process.env.MONKEY_MINUTES ?? 0);
const SHORT_RUN_STEPS = 350;

const KEYS =
  'Space Space Space Enter ArrowLeft ArrowRight ArrowUp ArrowDown KeyA KeyD KeyS KeyP Escape KeyR KeyQ KeyM KeyG KeyC KeyW KeyZ KeyN KeyX KeyJ F2 KeyI Period Comma Slash Tab'.split(
    ' ',
  );
const ROUTES = [
  '',
  'game=falling-money',
  'game=falling-money&mode=rush',
  'game=sky-fight',
  'game=sky-fight&mode=ace&seed=daily',
  'game=flappy-block',
  'game=flappy-block&mode=escape',
  'game=flappy-block&panel=ranking',
  'party=2',
];

/** Runs in the page: notes each run that ends, by what tells it from the others. A party's are never stored. */
function watchRunsEnd() {
  const { runFrames } = window;
  window.ended = [];
  window.runFrames = (count, frameMs) => {
    for (let frame = 0; frame < count; frame++) {
      const wasPlaying = ['playing', 'countdown'].includes(window.freefall.inspect().phase);
      runFrames(1, frameMs);
      const { phase, game, seed, tick, seats } = window.freefall.inspect();
      if (wasPlaying && phase === 'over' && !seats) window.ended.push([game, seed, tick].join());
    }
  };
}

async function storedRuns() {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const [{ name }] = await indexedDB.databases();
  const database = await done(indexedDB.open(name));
  const rows = await done(database.transaction('runs').objectStore('runs').getAll());
  database.close();
  return rows.map(({ item: { game, level, result } }) =>
    [game, level.kind === 'seed' ? level.id : 0, result.ticks].join(),
  );
}

test('a random player mashes keys, resizes, hides the tab and goes Back, with no error and no lost run', async ({
  player,
  page,
}) => {
  test.setTimeout((MINUTES + 3) * 60_000);
  const random = xoroshiro128plus(SEED);
  const between = (least, most) => uniformInt(random, least, most);
  const pick = (choices) => choices[between(0, choices.length - 1)];
  const goTo = (route) =>
    page.evaluate((route) => {
      history.pushState(null, '', `?${route}&debug`);
      dispatchEvent(new PopStateEvent('popstate'));
    }, route);

  await player.open();
  await page.evaluate(watchRunsEnd);
  await page.evaluate(() => {
    // A full screen window can't be resized, and erasing would lose runs on purpose.
    document.documentElement.requestFullscreen = async () => {};
    addEventListener('click', (event) => event.target.textContent === 'Yes, erase' && event.stopPropagation(), true);
  });
  page.on('filechooser', () => {});
  await goTo('game=flappy-block');

  const acts = [
    [40, () => page.keyboard.press(pick(KEYS))],
    [6, () => page.keyboard.down(pick(KEYS))],
    [6, () => page.keyboard.up(pick(KEYS))],
    [14, () => player.frames(between(1, 8), pick([7, 16, 33, 250]))],
    [14, () => player.seconds(between(1, 4))],
    [8, () => page.keyboard.press('Space')],
    [4, () => page.mouse.click(between(0, page.viewportSize().width), between(0, page.viewportSize().height))],
    [1, () => page.setViewportSize({ width: between(200, 1600), height: between(200, 900) })],
    [1, () => page.evaluate(() => dispatchEvent(new Event('blur')))],
    [
      1,
      () =>
        page.evaluate(() => {
          Object.defineProperty(document, 'hidden', { value: true, configurable: true });
          document.dispatchEvent(new Event('visibilitychange'));
          delete document.hidden;
          document.dispatchEvent(new Event('visibilitychange'));
        }),
    ],
    [2, () => page.evaluate(() => navigation.currentEntry.index > 3 && history.back())],
    [1, () => page.evaluate(() => history.forward())],
    [4, () => goTo(pick(ROUTES))],
  ].flatMap(([weight, act]) => new Array(weight).fill(act));

  const until = Date.now() + MINUTES * 60_000;
  for (let step = 0; step < SHORT_RUN_STEPS || Date.now() < until; step++) {
    await pick(acts)();
    expect(await page.getByText('Something went wrong').count(), await page.locator('main').innerText()).toBe(0);
  }

  // It can still play, and this makes sure that there is a run to look for.
  for (const key of new Set(KEYS)) await page.keyboard.up(key);
  await goTo('game=flappy-block&seed=1');
  await player.settle('ready');
  await player.button('Start').click();
  await player.finish();
  const ended = await page.evaluate(() => window.ended);
  expect(ended).not.toEqual([]);
  await expect.poll(() => page.evaluate(storedRuns)).toEqual(expect.arrayContaining(ended));
  console.log(`The random player finished ${ended.length} runs.`);
});
