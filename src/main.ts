import './ui/styles/index.css';
import { startApp } from './app/app';

const page = document.getElementById('page') as HTMLElement;
const prerenderedLogo = page.querySelector('[data-opens=menu] .logo');
const fallenMs = prerenderedLogo?.getAnimations({ subtree: true }).at(-1)?.currentTime;

// A browser that is too old keeps the page's sentence about that.
if (document.documentElement.dataset.opens !== 'nothing')
  startApp(page, document.getElementById('stage') as HTMLElement);

// The live menu has replaced the one that came in the HTML. Its logo goes on from where that one had got to,
// and it is handed any presses that were made meanwhile (see app/title/before-script.ts).
for (const fall of prerenderedLogo ? page.getAnimations({ subtree: true }) : []) {
  if (typeof fallenMs === 'number') fall.currentTime = fallenMs;
  else fall.finish();
}
dispatchEvent(new Event('arcadestarted'));
