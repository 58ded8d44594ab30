import { finishJob, type Job } from '../../core/job';
import { getOrMake } from '../../core/maps';
import { type Atlas, bakeAtlas, type Cell } from './atlas';
import type { Ink } from './ink';
import { bakeLabel, type Label } from './label';
import { bakePicture, type Picture } from './picture';

export type AtlasSource = Ink | Picture | Label;

/** An atlas, which is null until its job has been run to the end. */
interface Baking {
  readonly owner: object | null;
  readonly job: Job<Atlas>;
  atlas: Atlas | null;
}

/** By their ink, their picture's name or their label's words, and then by their cell. */
type Bakings = Map<Ink | string, Map<number, Baking>>;

/**
 * Bakes an atlas for each ink or picture at each size: at once when it is needed, or a piece a frame if it
 * was asked for ahead. Atlases have an owner, such as a place, so that all of one owner's can be freed
 * together. Null owns those of the game.
 */
export class FontBook {
  private readonly byOwner = new Map<object | null, Bakings>();
  private readonly unfinished = new Set<Baking>();

  constructor(private readonly onFreed: (atlas: Atlas) => void) {}

  atlasOf(owner: object | null, source: AtlasSource, cell: Cell): Atlas {
    const baking = this.bakingOf(owner, source, cell);
    return baking.atlas ?? finishJob(this.bake(baking));
  }

  /** Leaves an atlas for `bakeSome` to work on. */
  prepare(owner: object | null, source: AtlasSource, cell: Cell): void {
    this.bakingOf(owner, source, cell);
  }

  /** Does one frame's share of the oldest unfinished atlas. */
  bakeSome(): void {
    const [oldest] = this.unfinished;
    if (oldest) this.bake(oldest).next();
  }

  isBaking(owner: object | null): boolean {
    return [...this.unfinished].some((baking) => baking.owner === owner);
  }

  forget(owner: object | null): void {
    for (const sizes of this.byOwner.get(owner)?.values() ?? []) {
      for (const baking of sizes.values()) {
        if (baking.atlas) this.onFreed(baking.atlas);
        this.unfinished.delete(baking);
      }
    }
    this.byOwner.delete(owner);
  }

  clear(): void {
    for (const owner of this.byOwner.keys()) this.forget(owner);
  }

  private bakingOf(owner: object | null, source: AtlasSource, cell: Cell): Baking {
    const bakings = getOrMake(this.byOwner, owner, () => new Map());
    const sizes = getOrMake(bakings, nameOf(source), () => new Map());
    return getOrMake(sizes, keyOf(cell), () => {
      const baking = { owner, job: this.jobOf(owner, source, cell), atlas: null };
      this.unfinished.add(baking);
      return baking;
    });
  }

  private *jobOf(owner: object | null, source: AtlasSource, cell: Cell): Job<Atlas> {
    if ('words' in source) return bakeLabel(source, cell);
    if ('compose' in source)
      return yield* bakePicture(source, cell, (ink) => this.bake(this.bakingOf(owner, ink, cell)));
    return yield* bakeAtlas(source, cell);
  }

  /** Goes on from wherever the atlas's job has got to. Two pictures may be waiting for one ink. */
  private *bake(baking: Baking): Job<Atlas> {
    while (!baking.atlas) {
      const step = baking.job.next();
      if (step.done) {
        this.unfinished.delete(baking);
        baking.atlas = step.value;
        return step.value;
      }
      yield step.value;
    }
    return baking.atlas;
  }
}

function nameOf(source: AtlasSource): Ink | string {
  if ('words' in source) return `${source.colour} ${source.words}`;
  return 'compose' in source ? source.name : source;
}

function keyOf({ width, height }: Cell): number {
  return width * 4096 + height;
}
