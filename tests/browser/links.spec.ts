import { copiedBy, expect, test } from './support/test';

const FLAPPY = { game: 'flappy-block', mode: 'classic', rules: 1 };

async function paste(page, text) {
  await page.evaluate((copied) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', copied);
    document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

test('a cut link suggests pasting its message, which opens from the button and from the title itself', async ({
  player,
  page,
  engine,
}) => {
  const run = engine.fly(engine.seedSetup(FLAPPY, 11), { untilTick: 400 });
  const hash = `#challenge=${engine.challengeCodeOf({ Ada: run.recording() })}`;
  const message = `Freefall Arcade · Flappy Block\nCan you beat it?\nhttps://elsewhere.example/${hash}`;
  await player.open('', { hash: hash.slice(0, 40), phase: 'menu' });
  await expect(page.getByRole('alert')).toContainText('choose Paste a link');
  await player.click('More', 'Paste a link');
  await page.getByRole('textbox').fill('hello');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: 'Paste a link' })).toContainText('no arcade link');
  await paste(page, message);
  await player.settle('ready');
  await expect(page.getByRole('dialog')).toContainText('Ada');

  await page.goBack();
  await player.click(/^Back/);
  await player.button('More').waitFor();
  await paste(page, message);
  expect(await player.settle('ready').then(() => player.inspect())).toMatchObject({ seed: 11 });
});

test('a course whose title looks like a code opens as a course, and a cut file is called cut', async ({
  player,
  page,
}) => {
  await player.open();
  await player.dropFile('cut.txt', 'A Freefall Arcade challenge.\nFFC1-abc');
  await expect(page.getByRole('alert')).toContainText('This challenge is cut off');
  for (const title of ['STAFF C1-hard', 'FFR1-hard', 'Try FFC9-', 'Try #challenge=FFC9-']) {
    await player.dropFile('course.csv', `"${title}"\ngap\n16\n`);
    await expect(page.getByRole('dialog')).toContainText(title);
  }
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a share sheet that fails says so and copies, and Full screen is not offered', async ({ player, page }) => {
    await page.addInitScript(() => {
      navigator.share = () => Promise.reject(new DOMException('Share failed', 'AbortError'));
      Object.defineProperty(document, 'fullscreenEnabled', { value: false });
    });
    await player.open('game=flappy-block');
    await player.button('Start').tap();
    await player.finish();
    await player.button('Share').tap();
    const share = page.getByRole('dialog', { name: 'Your name' }).getByRole('button', { name: 'Share' });
    expect(await copiedBy(page, () => share.tap())).toContain('#challenge=');
    await expect(page.getByText("Sharing didn't work, so it was copied")).toBeVisible();

    await player.open('panel=settings');
    await player.button('Reset settings').waitFor();
    await expect(page.getByRole('button', { name: 'Full screen', exact: true })).toHaveCount(0);
  });
});

test('every text field keeps the keys of an input method, and cuts between whole characters', async ({
  player,
  page,
}) => {
  const check = async (field, longest) => {
    await field.fill('');
    await page.keyboard.insertText(`${'a'.repeat(longest - 1)}🇯🇵`);
    // Safari reports the key after the composition has ended, so it doesn't say `isComposing`.
    for (const key of ['Enter', 'Escape', 'ArrowDown'])
      await field.dispatchEvent('keydown', { key, code: key, keyCode: 229 });
    await expect(field).toBeFocused();
    await expect(field).toHaveValue('a'.repeat(longest - 1));
  };
  await player.open('panel=data');
  await check(page.getByRole('textbox', { name: 'Your name' }), 24);
  await player.dropFile('course.csv', 'Dock\ngap\n16\n');
  await player.settle('ready');
  await player.press('Space');
  await player.finish();
  await player.click('Share');
  await check(page.getByRole('textbox', { name: 'Your name' }), 24);
  await player.open('panel=courses');
  await player.click('More for Dock', 'Rename');
  await check(page.getByRole('textbox', { name: 'New name for Dock' }), 80);
  await player.open('game=flappy-block&mode=escape&room=1&edit', { phase: 'editing' });
  await check(page.getByRole('textbox', { name: 'Course name' }), 80);
});

test('a browser that is too old is told which one it needs, and a new one is not', async ({ page, site }) => {
  const sentence = page.getByText('needs iOS or Safari 16.4');
  await page.route('**/assets/*.js', (route) => route.fulfill({ body: '', contentType: 'text/javascript' }));
  await page.goto(site);
  await expect(sentence).toBeHidden();
  await page.unrouteAll();
  await page.addInitScript(() => {
    const compile = (target, [source, flags]) => {
      if (/\(\?<[=!]a/.test(source)) throw new SyntaxError('Invalid regular expression');
      return new target(source, flags);
    };
    window.RegExp = new Proxy(RegExp, { construct: compile, apply: (target, _, args) => compile(target, args) });
  });
  await page.goto(`${site}?game=sky-fight`);
  await expect(sentence).toBeVisible();
  await expect(page.getByRole('button')).toHaveCount(0);
});
