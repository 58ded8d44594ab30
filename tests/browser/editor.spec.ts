import AxeBuilder from '@axe-core/playwright';
import { Player, takeOverFrames } from '../../harness/browser/player';
import { copiedBy, expect, freefall, savedBy, test } from './support/test';

const openEditor = (player, query = 'edit') => player.open(`game=flappy-block&${query}`, { phase: 'editing' });
const draftOf = async (player) => (await player.inspect()).editor;
const wallsOf = async (player) => (await draftOf(player)).course.walls;
const hashOf = (text: string) => /#\w+=[\w%+-]+/.exec(text)[0];

/** Someone else, in a browser that has never seen the course. */
async function openAsFriend(browser, site, text) {
  const context = await browser.newContext();
  await context.addInitScript(takeOverFrames);
  const friend = new Player(await context.newPage(), site);
  await friend.open('', { hash: hashOf(text), phase: 'ready' });
  return friend;
}

/** Holds Bailey's height for so many jumps, and then lets him fall until the editor is back. */
async function jumpAndLand(player, jump, jumps) {
  for (let count = 0; count < jumps; count++) {
    await jump();
    await player.ticks(76);
  }
  expect((await player.seconds(2.5)).phase).toBe('editing');
}

test('by keyboard alone, a course is built, tried, kept, shared and opened by a friend', async ({
  player,
  page,
  browser,
  site,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await player.open('game=flappy-block');
  expect(fetched.join()).not.toContain('editor');
  await player.button('Make a course').press('Enter');
  await player.settle('editing');
  await player.button('Nothing').press('Enter');

  await player.press(
    'a',
    'ArrowUp',
    'ArrowUp',
    'Shift+ArrowUp',
    'Shift+ArrowLeft',
    'b',
    'ArrowDown',
    'd',
    '1',
    '2',
    '3',
    'x',
  );
  await player.press('a', 'Delete', 'z', 'Control+z', 'y', 'y', 'r');
  await page.keyboard.type('A <b>dock</b> 3');
  await player.press('Enter');
  const second = { gap: 14, height: 10, spacing: 38, blackBox: false, bone: 15 };
  const { course } = await draftOf(player);
  expect(course).toEqual({
    name: 'A <b>dock</b> 3',
    walls: [
      { gap: 16, height: 9, spacing: 40, blackBox: false, bone: null },
      second,
      { ...second, blackBox: true, slide: 4, fan: -2, press: 4 },
    ],
  });
  await player.press('ArrowLeft');
  await expect(
    page.getByRole('status').filter({ hasText: /^Wall 2 of 3: gap at row 14.*bone at row 15$/ }),
  ).toBeVisible();

  // A try starts at the selected wall, and comes back to it.
  const before = await draftOf(player);
  await player.press('Space');
  expect(await player.frames(1)).toMatchObject({ phase: 'playing', score: 1 });
  await jumpAndLand(player, () => player.press('Space'), 1);
  expect(await draftOf(player)).toMatchObject({ selected: 1, scroll: before.scroll });
  await expect(page.getByText("You didn't pass wall 2.")).toBeVisible();
  await expect(page.getByText(/^The computer can/).first()).toBeVisible();
  const scan = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(scan.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);

  const link = await copiedBy(page, () => player.press('v'));
  await player.click('More');
  const file = await savedBy(page, () => player.click('Save file'));
  expect(decodeURI(link).replaceAll('+', '')).toBe(`${site}#course=${freefall('course', file.path, '--link')}`);
  await player.reload('editing');
  expect((await draftOf(player)).course).toEqual(course);

  const friend = await openAsFriend(browser, site, link);
  await expect(friend.page.locator('.subtitle')).toHaveText(course.name);
  await friend.click('Edit');
  await friend.settle('editing');
  expect((await draftOf(friend)).course).toEqual(course);
  await friend.page.goto(`${site}?debug${hashOf(link).slice(0, -3)}`);
  await expect(friend.page.getByRole('alert')).toContainText('This course is cut off');
  await friend.page.context().close();
});

test('the mouse edits a draft that a second tab follows, and the list keeps its revisions', async ({
  player,
  page,
  context,
  site,
}) => {
  await player.open('game=flappy-block');
  await player.dropFile('dock.csv', 'Dock\ngap\n16\n16');
  await expect(page).toHaveURL(/#course=/);
  await player.settle('ready');
  await player.press('Space');
  await player.finish();
  await openEditor(player);
  const other = new Player(await context.newPage(), site);
  await openEditor(other);

  const { x, y, cell } = (await player.frames(1)).stage.board;
  const at = (column, row) => [x + column * cell, y + row * 2 * cell] as const;
  await page.mouse.move(...at(122, 16.5));
  await page.mouse.down();
  await page.mouse.move(...at(92, 5.5), { steps: 3 });
  await page.mouse.up();
  const moved = { gap: 5, height: 9, spacing: 10, blackBox: false, bone: null };
  expect((await wallsOf(player))[1]).toEqual(moved);
  await expect.poll(async () => (await wallsOf(other))[1]).toEqual(moved);
  await other.page.close();
  await expect.poll(async () => (await draftOf(player)).pilot).toEqual({ blockedAt: 1, missedBones: [] });

  await player.click('More', 'Your courses');
  const row = page.locator('.courses > li');
  await expect(row).toHaveText(/^Dock2 walls, [\d.]+ s · .+ · Revision 2 · No best yet/);
  await player.click('More for Dock', 'Rename');
  await page.keyboard.type('Quay');
  await player.press('Enter');
  await player.click('Delete Quay');
  await expect(page.getByText('Delete "Quay", with its 1 revision, 1 ranked run and any practice?')).toBeVisible();
  await player.click('Delete it');
  await expect(row).toHaveCount(0);
  await player.click('Undo', 'More for Quay', 'Open revision 1');
  await player.settle('ready');
  await expect(page.locator('.subtitle')).toHaveText('Dock');
  await page.goBack();
  await player.click('More for Quay', 'Revision 1: 1 run', /^Actions/, 'Watch');
  await player.settle('replay');
});

test('in a narrow window on AZERTY without storage, no word is cut or covered, and no key is shown twice', async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'keyboard', { value: { getLayoutMap: async () => new Map([['KeyQ', 'a']]) } });
    IDBFactory.prototype.open = () => {
      throw new DOMException('Refused', 'SecurityError');
    };
  });
  await openEditor(player, 'mode=escape&room=1&edit');
  await player.press('x', '1', '2', '3');
  const notice = page.getByText("aren't being kept").filter({ visible: true });
  const boardEnd = async () => {
    const { y, cellHeight } = (await player.frames(1)).stage.board;
    return y + 32 * cellHeight;
  };
  await expect.poll(async () => (await notice.boundingBox()).y - (await boardEnd())).toBeGreaterThanOrEqual(0);
  const overflowing = (boxes) =>
    boxes.filter((box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1);
  expect(await page.locator('.tools :is(p, .row, button)').evaluateAll(overflowing)).toEqual([]);

  await player.click('More');
  await expect(page.getByRole('dialog').locator('button > :not(.confirm-key) > kbd')).toHaveText(['N', 'C']);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a course is flown, edited and tried by touch, and sent with its author as the ghost', async ({
    player,
    page,
    browser,
    site,
    context,
  }) => {
    await openEditor(player);
    const tap = async (...names) => {
      for (const name of names) await player.button(name).tap();
    };
    const jump = () => page.touchscreen.tap(300, 600);
    await tap('Fly it');
    const [words, done] = [
      await page.getByText('Fly any way').boundingBox(),
      await player.button('Done').boundingBox(),
    ];
    expect([words.y >= done.y + done.height, words.x >= 0 && words.x + words.width <= 390]).toEqual([true, true]);
    await jump();
    await player.frames(1, 0);
    await player.ticks(76);
    await jumpAndLand(player, jump, 11);
    const loose = await wallsOf(player);
    await tap('Tight walls');
    expect((await wallsOf(player)).length).toBeGreaterThan(loose.length);
    await tap('Undo', 'Bone', 'Up');
    for (const control of await page.locator('.editor :is(button, input)').all()) {
      const { x, y, width, height } = await control.boundingBox();
      expect([Math.min(width, height) >= 42, x >= 0 && x + width <= 390, y + height <= 844]).toEqual([
        true,
        true,
        true,
      ]);
    }

    // A finger widens the first gap by its lower edge, and a tap in the air adds a wall.
    const { stage, editor } = await player.seconds(0.5);
    const { x, y, cell, cellHeight } = stage.board;
    const at = (column, row) => ({ x: x + (column - editor.scroll) * cell, y: y + row * cellHeight });
    const lip = loose[0].gap + Math.ceil(loose[0].height / 2) + 1;
    const touch = await context.newCDPSession(page);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [at(78, lip)] });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [at(78, lip + 2)] });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    expect((await wallsOf(player))[0]).toMatchObject({ height: loose[0].height + 2, bone: loose[0].gap - 1 });
    await page.touchscreen.tap(at(89, 8).x, at(89, 8).y);
    expect(await wallsOf(player)).toHaveLength(loose.length + 1);
    await tap('Delete', 'Undo', 'Undo', 'Try from here');
    await jumpAndLand(player, jump, 1);

    // The flight still wins, so it goes with the course.
    const message = await copiedBy(page, async () => {
      await tap('Share');
      await page.getByRole('dialog').getByRole('button').first().tap();
    });
    expect(JSON.parse(freefall('verify', hashOf(message)))).toMatchObject({
      outcome: 'won',
      score: loose.length,
      practice: false,
    });
    const friend = await openAsFriend(browser, site, message);
    expect((await friend.inspect()).ghosts).toHaveLength(1);
    await friend.page.context().close();
  });
});
