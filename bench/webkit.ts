// In Safari's engine: plays each game, copies its link, reloads to find the record, opens a replay of every mode,
// and makes a clip.
import { execSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { expect } from '@playwright/test';
import { Player, takeOverFrames } from '../harness/browser/player';
import { serveSite } from '../harness/browser/site';
import { measureGif } from '../harness/gif';
import type { Result } from '../src/runs/run';
import { playEachGame, replayFixtures, resultOfLink, waitFor, waitForText } from './browsers/checks';
import { WebKitPage } from './browsers/webkit-page';
import { startWebKit } from './browsers/webkit-session';

/** Runs in the page. The errors are kept in the session, so that they outlast a reload. */
function noteErrors() {
  const note = (error) => sessionStorage.setItem('errors', `${sessionStorage.getItem('errors') ?? ''}${error}\n`);
  addEventListener('error', ({ message }) => note(message));
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
}

/** WebDriver can't run a script ahead of the page's own, so the server adds one. */
function withFirstScript(serve: RequestListener): RequestListener {
  const files = {
    '/first.js': ['text/javascript', `(${takeOverFrames})();(${noteErrors})()`],
    '/': [
      'text/html',
      readFileSync('dist/index.html', 'utf8').replace('<head>', '<head><script src="first.js"></script>'),
    ],
  };
  return (request, response) => {
    const [type, text] = files[request.url.split('?')[0].replace('index.html', '')] ?? [];
    if (text) response.writeHead(200, { 'content-type': type }).end(text);
    else serve(request, response);
  };
}

/** Presses C, the first time on this page, and pastes to see what the clipboard really holds. */
async function expectLinkCopied(result: Result): Promise<void> {
  await player.press('KeyC');
  await waitForText(player, /Link copied/);
  await page.evaluate(() => document.body.appendChild(document.createElement('textarea')).focus());
  await page.keyboard.down('Control');
  await page.keyboard.press('KeyV');
  await page.keyboard.up('Control');
  const pasted = () => page.evaluate(() => (document.activeElement as HTMLTextAreaElement).value);
  await waitFor(pasted).toContain(`${site.url}#replay=`);
  expect(await resultOfLink(await pasted())).toEqual(result);
  console.log('Its link was copied, and replays the same');
}

/** Of the end of the replay that is open. WebDriver can't take a download, so the file is caught on its way to the preview. */
async function expectClipMade(): Promise<void> {
  await page.evaluate(() => {
    const { createObjectURL } = URL;
    URL.createObjectURL = (file) => {
      window.clip = file;
      return createObjectURL(file);
    };
  });
  await player.clip();
  const address = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const reader = new FileReader();
        reader.onload = () => resolve(reader.result);
        reader.readAsDataURL(window.clip);
      }),
  );
  const gif = Buffer.from(address.split(',')[1], 'base64');
  writeFileSync('test-results/webkit-clip.gif', gif);
  const { seconds, movingFrames } = measureGif(gif);
  expect(movingFrames).toBeGreaterThan(40);
  expect(gif.length).toBeLessThan(3e6);
  console.log(`A clip was made and shown: ${seconds} s, ${gif.length} bytes`);
}

if (!process.argv.includes('--built')) execSync('npm run build');
const site = await serveSite('dist', withFirstScript);
const session = await startWebKit();
const page = new WebKitPage(session);
const player = new Player(page, site.url);
console.log(`WebKitGTK ${session.version}`);
await playEachGame(player, 'webkit', expectLinkCopied);
await replayFixtures(player);
await expectClipMade();
expect(await page.evaluate(() => sessionStorage.getItem('errors'))).toBeNull();
await session.close();
// Ends the driver and the display too.
process.exit();
