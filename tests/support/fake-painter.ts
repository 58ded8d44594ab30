import { goalsOf } from '../../src/scenes/draw/goal';
import { gameInkSet } from '../../src/scenes/draw/ink-set';
import { Painter } from '../../src/scenes/text/painter';
import { catalog } from './modes';

/** A real painter that bakes nothing. `drawn` lists the last frame's texts, and the texts inside its pictures. */
export function fakePainter() {
  const drawn = [];
  const fonts = {
    prepared: [],
    forgotten: [],
    atlasOf: (_owner, source, cell) =>
      source.words ? { ...source, cell: { ...cell, width: cell.width * (source.words.length + 1) } } : source,
    prepare: (owner) => fonts.prepared.push(owner),
    piecesLeft: 0,
    bakeSome: () => fonts.piecesLeft--,
    isBaking: () => fonts.piecesLeft > 0,
    forget: (owner) => fonts.forgotten.push(owner),
  };
  const composed = new Map();
  const textsOf = (picture) => {
    if (!composed.has(picture.name)) {
      composed.set(picture.name, []);
      picture.compose((text, column, row, ink) => {
        if (![column, row].every(Number.isInteger)) throw new Error(`${picture.name} writes between cells`);
        composed.get(picture.name).push({ text, ink });
      });
    }
    return composed.get(picture.name);
  };
  const surface = {
    beginFrame: () => drawn.splice(0),
    draw(source, text, x, y, alpha) {
      for (const part of source.compose ? textsOf(source) : [{ text, ink: source }])
        drawn.push({ ...part, x, y, alpha });
    },
    endFrame() {},
  };
  const painter = new Painter(surface, fonts);
  /** Draws a frame in cells of 10 by 20 pixels. */
  const frame = (draw) => {
    painter.frame({ width: 10, height: 20 }, 0, 0, draw);
    return [...drawn];
  };
  return { painter, fonts, frame };
}

/** A game's look, inks and view of a run, as a play scene would make them. */
export async function viewOf(run, painter, { theme = 'dark', ...changes } = {}) {
  const { palettes, loadLook } = catalog.manifest(run.setup.game);
  const look = await loadLook();
  const inkSet = gameInkSet(theme, palettes, look);
  const { world } = run;
  const view = {
    painter,
    inks: inkSet.inks,
    run,
    world,
    blend: 1,
    playSeconds: world.tick / 120,
    clock: world.tick / 120,
    secondsSinceEnd: 0,
    record: null,
    goals: goalsOf(run.setup, changes.record ?? null),
    columnsShown: world.config.board.columns,
    wordScale: 1,
    detail: 2,
    reducedMotion: false,
    playerInk: (of) => inkSet.inks.named[look.playerInk?.(of) ?? of.components.Glyphs.ink[of.player]],
    ...changes,
  };
  return { look, inkSet, view };
}
