// The build copies the text of these two functions into the HTML, where they run before the page's script has
// arrived. So they can't import anything, or use anything else in this file.

export interface Preloads {
  readonly files: readonly string[];
  /** Indexes into `files`: for any game, for a challenge, for any other link, for one game, and for `game mode`. */
  readonly needs: Readonly<Record<string, readonly number[] | undefined>>;
}

/** Applies the stored theme. If the address opens a game, hides the menu and fetches all that game's files at once. */
export function startEarly({ files, needs }: Preloads): void {
  const { dataset } = document.documentElement;
  dataset.opens = 'nothing';
  try {
    // Of what the arcade uses, these came last to Safari, Chrome and Firefox. Without one, the page only says so.
    // biome-ignore lint/complexity/useRegexLiterals: an old Safari would refuse the whole script for a literal.
    if (!(new RegExp('(?<=a)b').test('ab') && 'toSorted' in [] && 'Segmenter' in Intl)) return;
  } catch {
    return;
  }
  try {
    const setting = (name: string): string =>
      JSON.parse(localStorage.getItem(`freefall-arcade:settings:1:${name}`) ?? '""');
    const motion = setting('motion');
    dataset.theme = setting('theme');
    dataset.reducedMotion = String(
      motion === 'reduced' || (motion !== 'full' && matchMedia('(prefers-reduced-motion: reduce)').matches),
    );
  } catch {
    // Storage is refused or damaged, and the defaults hold.
  }

  const query = new URLSearchParams(location.search);
  const game = query.get('game');
  const isLink = /FF[A-Z]+\d+-/.test(location.hash);
  dataset.opens = game || isLink || query.has('panel') || query.has('party') ? 'other' : 'menu';
  if (!game && !isLink) return;
  const wanted = isLink
    ? [/FFC\d+-/.test(location.hash) ? 'challenge' : 'link']
    : [`${game}`, `${game} ${query.get('mode') ?? ''}`];
  for (const index of new Set(['play', ...wanted].flatMap((name) => needs[name] ?? []))) {
    const href = `assets/${files[index]}`;
    const as = href.endsWith('.css') ? 'style' : 'font';
    const how = href.endsWith('.js') ? { rel: 'modulepreload' } : { rel: 'preload', as };
    document.head.append(Object.assign(document.createElement('link'), { href, crossOrigin: '' }, how));
  }
}

/** Notes the presses that are made on the prerendered menu, and makes them again on the live one when it starts. */
export function holdPresses(): void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  const controls = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('#page button, #page .glass')];
  /** A control is known by its index in the menu, which is the same in both. */
  const indexOf = (target: EventTarget | null): number => controls().findIndex((each) => each.contains(target as Node));
  const presses: (() => void)[] = [];
  let mouseDownOn = -1;
  let marked = -1;
  if (document.documentElement.dataset.opens !== 'menu') return;

  const holdKey = (event: KeyboardEvent): void => {
    const { code, repeat, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || !/^(Arrow|Space|Enter|NumpadEnter)/.test(code)) return;
    event.preventDefault();
    // The key was meant for the button that showed as chosen, which Tab may have changed.
    const index = indexOf(document.querySelector('#page :focus') ?? document.querySelector('#page .marked'));
    if (index !== marked) presses.push(() => controls()[index]?.focus());
    marked = index;
    if (repeat) return;
    for (const type of ['keydown', 'keyup']) presses.push(() => dispatchEvent(new KeyboardEvent(type, { code })));
  };
  const holdClick = ({ target }: MouseEvent): void => {
    const index = indexOf(target);
    mouseDownOn = -1;
    if (index >= 0) presses.splice(0, presses.length, () => controls()[index]?.click());
  };
  const noteMouseDown = ({ pointerType, button, target }: PointerEvent): void => {
    mouseDownOn = pointerType === 'mouse' && button === 0 ? indexOf(target) : -1;
  };
  const handOver = (): void => {
    listening.abort();
    for (const press of presses) press();
    // The browser gives no click for a button that was replaced while the mouse was down on it.
    const finishClick = ({ target }: MouseEvent): unknown =>
      indexOf(target) === mouseDownOn && controls()[mouseDownOn].click();
    if (mouseDownOn >= 0) addEventListener('pointerup', finishClick, { once: true });
  };
  addEventListener('keydown', holdKey, options);
  addEventListener('click', holdClick, options);
  addEventListener('pointerdown', noteMouseDown, options);
  addEventListener('pointerup', () => (mouseDownOn = -1), options);
  addEventListener('arcadestarted', handOver, options);
}
