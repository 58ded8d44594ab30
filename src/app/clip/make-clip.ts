import type { World } from '../../components/world/world';
import type { Job } from '../../core/job';
import { type Monitor, reportProgress, stepOf } from '../../core/monitor';
import { Refusal } from '../../core/refusal';
import { seconds } from '../../core/units';
import type { GameInfo } from '../../page/catalog/game-info';
import { loadLate } from '../../platform/load-late';
import { nextTask, runInSlices } from '../../platform/slices';
import type { ScoredRun } from '../../records/challenge/leaderboard';
import type { Replay } from '../../runs/codes/replay-code';
import { findHighlight, type Stretch, stretchAround } from '../../runs/highlight';
import type { Rival } from '../../runs/run-driver';
import type { Timeline } from '../../runs/timeline';
import { Viewer } from '../../runs/viewer';
import { fontOf } from '../../scenes/text/font';
import { channels } from '../../theme/colour';
import type { ThemeId } from '../../theme/palettes';
import { Camera, offScreen, PICTURE } from './camera';
import { GifWriter } from './gif-writer';
import { type ClipWords, drawFoot, drawScoreCard, FOOT_HEIGHT } from './lettering';

export const CLIP_SIZE = { width: PICTURE.width, height: PICTURE.height + FOOT_HEIGHT };
const FRAME_MS = 50;
const FRAME_TICKS = seconds(FRAME_MS / 1000);
/** The score card opens in so many frames, and is then held. */
const CARD_FRAMES = { opening: 5, held: 30 };
const MOST_BYTES = 2_900_000;
/** Seeking is done in steps of this length, since every ghost has to come along. */
const SEEK_TICKS = seconds(1);

/** All that decides a clip. */
export interface ClipPlan {
  readonly game: GameInfo;
  readonly theme: ThemeId;
  readonly replay: Replay;
  readonly timeline: Timeline;
  readonly rivals: readonly (Rival & ScoredRun)[];
  readonly words: ClipWords;
  /** The moment to show. Without it, the run's best. */
  readonly tick?: number;
  /** Where the player took over, in practice. What came before may be the pilot's doing, so it is never the best. */
  readonly ownFromTick?: number;
}

interface Clip {
  readonly gif: Uint8Array<ArrayBuffer>;
  /** Its last frame. */
  readonly still: HTMLCanvasElement;
}

export async function makeClip(plan: ClipPlan, monitor: Monitor): Promise<Clip> {
  const { replay, tick, words } = plan;
  const names = plan.rivals.map(({ name }) => name);
  // Without the web font, a clip is drawn in the system's, as play is.
  await loadLate(document.fonts.load(fontOf(16), words.level + names.join())).catch(() => {});
  // Playing fifty minutes through takes about as long as filming does.
  const searching = tick === undefined ? replay.inputs.length / (replay.inputs.length + seconds(3000)) : 0;
  let stretch = tick === undefined ? await bestOf(plan, stepOf(monitor, 0, searching)) : stretchAround(tick, replay);
  for (;;) {
    const clip = await film(plan, stretch, stepOf(monitor, searching, 1));
    if (clip.gif.length < MOST_BYTES) return clip;
    // Too busy to fit, so it starts later.
    const { fromTick, toTick } = stretch;
    const frames = Math.floor(((toTick - fromTick) / FRAME_TICKS) * 0.9 * (MOST_BYTES / clip.gif.length));
    stretch = { fromTick: toTick - frames * FRAME_TICKS, toTick };
  }
}

async function bestOf({ game, replay, rivals, ownFromTick = 0 }: ClipPlan, monitor: Monitor): Promise<Stretch> {
  const coach = game.loadCoach && (await loadLate(game.loadCoach()));
  const worthOf = (world: World): number => (world.tick > ownFromTick && coach?.worthWatching?.(world)) || 0;
  const passedTicks = rivals
    .flatMap(({ result }) => (result.outcome === 'lost' ? result.ticks : []))
    .filter((tick) => ownFromTick < tick && tick < replay.inputs.length);
  return runInSlices(findHighlight(replay, worthOf, passedTicks), monitor);
}

async function film(plan: ClipPlan, { fromTick, toTick }: Stretch, monitor: Monitor): Promise<Clip> {
  const { game, theme, words } = plan;
  const { width, height } = CLIP_SIZE;
  const viewer = await runInSlices(viewerAt(plan, fromTick), { signal: monitor.signal });
  const picture = offScreen(width, height);
  const camera = new Camera(picture, viewer, game, await loadLate(game.loadLook()), theme);
  const { palette } = camera.art.inkSet();
  const gif = new GifWriter(width, height, FRAME_MS);
  const played = Math.ceil((toTick - fromTick) / FRAME_TICKS);
  const frames = played + CARD_FRAMES.opening;

  await loadLate(camera.art.awaitScenery(viewer.run.world));
  await runInSlices(camera.warmUp(), { signal: monitor.signal });
  for (let frame = 0; frame < frames; frame++) {
    await nextTask();
    if (frame < played) {
      viewer.advance(FRAME_MS);
      await loadLate(camera.art.awaitScenery(viewer.run.world));
      camera.shoot(FRAME_MS / 1000);
      drawFoot(picture, palette, words);
    } else {
      drawScoreCard(picture, palette, words, (frame + 1 - played) / CARD_FRAMES.opening);
    }
    const pixels = readPixels(picture, palette.board);
    await nextTask();
    gif.add(pixels);
    reportProgress(monitor, frame / frames);
  }
  for (let frame = 0; frame < CARD_FRAMES.held; frame++) gif.repeat();
  return { gif: gif.finish(), still: picture.canvas };
}

function* viewerAt({ replay, timeline, rivals }: ClipPlan, tick: number): Job<Viewer> {
  const nearest = Math.min(tick, timeline.before(tick).tick + 1);
  const viewer = new Viewer({ recording: replay, timeline, rivals, fromTick: nearest });
  viewer.celebrates = !replay.practice;
  for (let reached = nearest; reached < tick; reached += SEEK_TICKS) {
    yield reached / tick;
    viewer.seek(Math.min(tick, reached + SEEK_TICKS));
  }
  return viewer;
}

/** A browser that guards against fingerprinting gives back noise or nothing. The last pixel, in the foot, tells. */
function readPixels(picture: CanvasRenderingContext2D, footColour: string): Uint8ClampedArray {
  const { data } = picture.getImageData(0, 0, CLIP_SIZE.width, CLIP_SIZE.height);
  const drawn = [...channels(footColour), 255];
  if (data.subarray(-4).every((value, channel) => Math.abs(value - drawn[channel]) < 4)) return data;
  throw new Refusal("This browser won't let the page read what it has drawn. Allow that in its privacy settings.");
}
