import { catalog } from '../../harness/modes';
import { composeFrame } from '../../src/scenes/draw/compose-frame';
import { GameArt } from '../../src/scenes/draw/game-art';
import { goalsOf } from '../../src/scenes/draw/goal';
import { fitBoard } from '../../src/scenes/draw/layout';
import { Painter } from '../../src/scenes/text/painter';

/** A real painter that bakes nothing. `drawn` lists the last frame's texts, and the texts inside its pictures. */
function fakePainter() {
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
  /** Draws a part of a frame by itself, in cells of 10 by 20 pixels. */
  const frame = (draw) => {
    painter.frame({ width: 10, height: 20 }, 0, 0, draw);
    return [...drawn];
  };
  return { painter, fonts, drawn, frame };
}

/**
 * Draws a run as the game does, in cells of 10 by 20 pixels. It has no scenery unless `withScenery` is set.
 * `compose` gives what a whole frame draws, and `view` is that of a first one, for drawing parts with `frame`.
 */
export async function watchRun(run, options = {}) {
  const { theme = 'dark', reducedMotion = false, withScenery = false, columnsShown } = options;
  const { painter, fonts, drawn, frame } = fakePainter();
  const game = catalog.manifest(run.setup.game);
  const art = new GameArt(game, await game.loadLook(), { theme, reducedMotion, detail: 2, fonts, wake() {} });
  if (withScenery) await art.awaitScenery(run.world);

  const { board } = run.world.config;
  const windowSize = { width: board.columns * 10, height: board.rows * 20, pixelRatio: 1 };
  const layout = { ...fitBoard(board, windowSize), columnsShown: columnsShown ?? board.columns };
  const { record = null, goals = goalsOf(run.setup, record) } = options;
  const still = { run, ghosts: [], blend: 1, events: [], elapsedSeconds: 0, record, goals, layout, windowSize };
  const view = composeFrame(painter, art, still);
  const compose = (moment = {}) => {
    composeFrame(painter, art, { ...still, ...moment });
    return [...drawn];
  };
  return { art, look: art.look, inkSet: art.inkSet(), view, compose, frame, fonts };
}
