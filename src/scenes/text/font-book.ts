import { finishJob, type Job } from '../../core/job';
import { type Atlas, bakeAtlas, type Cell } from './atlas';
import type { Ink } from './ink';
import { bakeLabel, type Label } from './label';
import { bakePicture, type Picture } from './picture';

export type AtlasSource = Ink | Picture | Label;

/** Atlases by their ink, their picture's name or their label's words, and then by their cell. */
type Atlases = Map<Ink | string, Map<number, Atlas>>;

/**
 * Bakes an atlas for each ink or picture at each size, when it is first needed. Atlases have an owner,
 * such as a place, so that all of one owner's can be freed together. Null owns those of the game.
 */
export class FontBook {
  private readonly byOwner = new Map<object | null, Atlases>();

  constructor(private readonly onFreed: (atlas: Atlas) => void) {}

  atlasOf(owner: object | null, source: AtlasSource, cell: Cell): Atlas {
    return this.sizesOf(owner, source).get(keyOf(cell)) ?? finishJob(this.bake(owner, source, cell));
  }

  /** The same as `atlasOf`, a piece at a time. */
  *bake(owner: object | null, source: AtlasSource, cell: Cell): Job<Atlas> {
    const sizes = this.sizesOf(owner, source);
    const known = sizes.get(keyOf(cell));
    if (known) return known;
    const atlas = yield* this.bakeAfresh(owner, source, cell);
    // It may have been needed, and so baked, since this job began.
    if (!sizes.has(keyOf(cell))) sizes.set(keyOf(cell), atlas);
    yield 1;
    return atlas;
  }

  forget(owner: object | null): void {
    for (const sizes of this.byOwner.get(owner)?.values() ?? []) sizes.forEach(this.onFreed);
    this.byOwner.delete(owner);
  }

  clear(): void {
    for (const owner of this.byOwner.keys()) this.forget(owner);
  }

  private *bakeAfresh(owner: object | null, source: AtlasSource, cell: Cell): Job<Atlas> {
    if ('words' in source) return bakeLabel(source, cell);
    if ('compose' in source) return yield* bakePicture(source, cell, (ink) => this.bake(owner, ink, cell));
    return yield* bakeAtlas(source, cell);
  }

  private sizesOf(owner: object | null, source: AtlasSource): Map<number, Atlas> {
    return mapIn(mapIn(this.byOwner, owner), nameOf(source));
  }
}

function nameOf(source: AtlasSource): Ink | string {
  if ('words' in source) return `${source.colour} ${source.words}`;
  return 'compose' in source ? source.name : source;
}

function keyOf({ width, height }: Cell): number {
  return width * 4096 + height;
}

/** The map that a map holds under a key, which is made if it is missing. */
function mapIn<Key, InnerKey, Value>(maps: Map<Key, Map<InnerKey, Value>>, key: Key): Map<InnerKey, Value> {
  let inner = maps.get(key);
  if (!inner) {
    inner = new Map();
    maps.set(key, inner);
  }
  return inner;
}
