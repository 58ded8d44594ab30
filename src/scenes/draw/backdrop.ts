import type { World } from '../../components/world/world';
import { blendColours, type Colour } from '../../theme/colour';
import type { ThemeId } from '../../theme/palettes';
import type { FontBook } from '../text/font-book';
import { type InkSet, placeInkSet } from './ink-set';
import type { Bounds } from './layout';
import type { Place, Scenery } from './scenery';
import type { View } from './view';

const FADE_SECONDS = 1.5;
/** How many more pieces a frame bakes while a place is wanted at once. */
const HURRIED_PIECES = 25;

/** A place that has loaded, with its inks mixed. */
interface Loaded extends InkSet {
  readonly place: Place;
  isPrepared: boolean;
  /** It is drawn as soon as it is reached, however long the baking makes that frame. */
  isAwaited: boolean;
}

/** Draws the place that a run has reached. It fetches and bakes the next one ahead of need, and fades between them. */
export class Backdrop {
  /** By index in the scenery's list. Null while a place is being fetched, or if that failed. */
  private readonly places = new Map<number, Loaded | null>();
  private current: Loaded | null = null;
  private fadingOut: Loaded | null = null;
  private fade = 1;
  private isNewRun = true;
  /** A place that is cut to shows only its colours until it is baked. Baking it in one frame would stall the page. */
  private isWithheld = false;

  constructor(
    private readonly scenery: Pick<Scenery, 'places' | 'placeIndex'>,
    private readonly theme: ThemeId,
    private readonly game: InkSet,
    private readonly fonts: FontBook,
    private readonly wake: () => void,
  ) {}

  get name(): string | null {
    return this.isWithheld ? null : (this.current?.place.name ?? null);
  }

  get isFading(): boolean {
    return this.fadingOut !== null;
  }

  get inkSet(): InkSet {
    return this.current ?? this.game;
  }

  /** A new run starts in its place at once, and tries again to fetch any that failed. */
  reset(): void {
    this.isNewRun = true;
    for (const [index, loaded] of this.places) if (!loaded) this.places.delete(index);
  }

  /** Fetches the place that a world has reached, for a caller that would rather wait than have a frame without it. */
  async awaitPlace(world: World): Promise<void> {
    const { places } = this.scenery;
    if (places.length === 0) return;
    const index = this.scenery.placeIndex(world) % places.length;
    (this.places.get(index) ?? this.keep(index, await places[index]())).isAwaited = true;
  }

  /** `edges` are the window's, or null where no margins are drawn. */
  update(view: View, edges: Bounds | null, elapsedSeconds: number): void {
    this.fade = Math.min(1, this.fade + elapsedSeconds / FADE_SECONDS);
    if (this.fade === 1 || this.isNewRun) this.endFade();

    const index = this.scenery.placeIndex(view.world);
    const wanted = this.load(index);
    if (!wanted) return;
    // A paused viewer that has been moved to another place has no time to fade in.
    const isCut = elapsedSeconds === 0 || view.detail === 0 || this.isWithheld;
    if (this.isNewRun || (wanted !== this.current && isCut)) this.cutTo(wanted);
    this.isNewRun = false;
    if (this.isWithheld) {
      for (let piece = 0; piece < HURRIED_PIECES && !this.prepare(wanted, view, edges); piece++) this.fonts.bakeSome();
      this.isWithheld = !this.prepare(wanted, view, edges);
      this.wake();
    } else if (wanted === this.current) {
      const next = view.world.tick > 0 && !this.fadingOut ? this.load(index + 1) : null;
      if (next && next !== wanted) this.prepare(next, view, edges);
    } else if (!this.fadingOut && this.prepare(wanted, view, edges)) {
      this.fadingOut = this.current;
      this.current = wanted;
      this.fade = 0;
    }
  }

  colour(part: 'page' | 'board'): Colour {
    const colour = this.inkSet.palette[part];
    return this.fadingOut ? blendColours(this.fadingOut.palette[part], colour, this.fade) : colour;
  }

  /** With `edges` it draws the margins, and without them the board. */
  draw(view: View, edges: Bounds | null = null): void {
    if (this.fadingOut) drawPlace(this.fadingOut, view, edges, 1 - this.fade);
    if (this.current && !this.isWithheld) drawPlace(this.current, view, edges, this.fade);
  }

  private cutTo(wanted: Loaded): void {
    this.endFade();
    if (this.current && this.current !== wanted) this.leave(this.current);
    this.current = wanted;
    // The board may be of another size now. What is baked already isn't baked again.
    wanted.isPrepared = false;
    this.isWithheld = true;
  }

  private endFade(): void {
    this.fade = 1;
    if (this.fadingOut) this.leave(this.fadingOut);
    this.fadingOut = null;
  }

  /** A window-sized picture takes megabytes, so a place that has been left keeps none. */
  private leave(loaded: Loaded): void {
    this.fonts.forget(loaded.place);
    loaded.isPrepared = false;
  }

  private load(anyIndex: number): Loaded | null {
    const { places } = this.scenery;
    const index = anyIndex % places.length;
    if (!this.places.has(index) && places[index]) {
      this.places.set(index, null);
      const found = places[index]();
      // If a place can't be fetched, the run stays in the one before.
      if (found instanceof Promise) found.then((place) => this.keep(index, place)).catch(() => {});
      else this.keep(index, found);
    }
    return this.places.get(index) ?? null;
  }

  private keep(index: number, place: Place): Loaded {
    const fresh = { place, ...placeInkSet(this.theme, this.game, place), isPrepared: false, isAwaited: false };
    const loaded = this.places.get(index) ?? fresh;
    this.places.set(index, loaded);
    this.wake();
    return loaded;
  }

  /** Asks once for all that a place draws to be baked, and says whether it is ready to be drawn. */
  private prepare(loaded: Loaded, view: View, edges: Bounds | null): boolean {
    if (!loaded.isPrepared) {
      view.painter.prepareAll(() => {
        drawPlace(loaded, view, null, 1);
        if (edges) drawPlace(loaded, view, edges, 1);
      });
    }
    loaded.isPrepared = true;
    return loaded.isAwaited || !this.fonts.isBaking(loaded.place);
  }
}

function drawPlace({ place, inks }: Loaded, view: View, edges: Bounds | null, opacity: number): void {
  const ownView = { ...view, inks };
  view.painter.group(place, opacity, () => (edges ? place.around?.(ownView, edges) : place.behind?.(ownView)));
}
