import { Scene } from 'phaser';
import type { GameEvent } from '../../components/events';
import type { PartyRules } from '../../runs/party/party-rules';
import type { Round } from '../../runs/party/round';
import { paletteOf } from '../../theme/palettes';
import { type Layout, unionOf, type WindowSize } from '../draw/layout';
import { MarginScene } from '../margin-scene';
import { PlayScene, type PlaySceneConfig } from '../play-scene';
import { type BoardPlacement, placementOf } from '../stage/placement';
import type { RenderContext } from '../stage/render-context';
import type { HostedConfig } from '../stage/stage';
import type { Ink } from '../text/ink';
import { BoardDriver } from './board-driver';
import { fitBoards, fitSharedBoard } from './fit-boards';
import { SharedBoard } from './shared-board';

const MOST_BOARDS = 4;

export interface PartySceneConfig extends HostedConfig {
  readonly round: Round;
  readonly rules: PartyRules;
  /** Called whenever the boards have been fitted to the window. */
  onLayout(boards: readonly BoardPlacement[]): void;
  /** Called every frame, with the events of every seat. */
  onFrame(events: readonly GameEvent[], elapsedMs: number): void;
}

/** Steps a party's round, and starts an ordinary play scene for each of its boards. */
export class PartyScene extends Scene {
  private readonly boards: PlayScene[] = [];
  private readonly seatInks = new Map<string, Ink>();
  private config!: PartySceneConfig;
  private drivers: readonly BoardDriver[] = [];
  private fitted: { readonly size: WindowSize; readonly layouts: readonly Layout[] } | null = null;

  constructor(private readonly context: RenderContext) {
    super('party');
  }

  /** Phaser calls this before each `create`. It updates scenes from the last to the first, so the margins follow the board. */
  init(): void {
    if (this.boards.length > 0) return;
    for (let index = 0; index < MOST_BOARDS; index++) this.boards.push(new PlayScene(`board-${index}`, this.context));
    this.game.scene.add('party-margins', new MarginScene('party-margins', this.boards[0], this.context));
    for (const [index, board] of this.boards.entries()) this.game.scene.add(`board-${index}`, board);
  }

  create(config: PartySceneConfig): void {
    const { game, look, round, rules } = config;
    const groups = rules.sharesBoard ? [round.seats] : round.seats.map((seat) => [seat]);
    this.config = config;
    this.drivers = groups.map((seats) => new BoardDriver(round, seats, rules.unusedEvents));
    this.fitted = null;
    this.fit();
    this.cameras.main.setVisible(!rules.sharesBoard);
    for (const [index, driver] of this.drivers.entries()) {
      this.game.scene.start(`board-${index}`, {
        game,
        look,
        isCabinet: false,
        isOneOfSeveral: !rules.sharesBoard,
        sharedPlayers: rules.sharesBoard ? new SharedBoard(driver, this.seatInks) : undefined,
        createDriver: () => driver,
        layout: () => this.fit()[index],
      } satisfies PlaySceneConfig);
    }
    if (rules.sharesBoard) this.game.scene.start('party-margins');
    else this.context.display.margins.hide();
    // Before any scene's `update`, so that all boards draw the same tick.
    const step = (_timeMs: number, elapsedMs: number): void => round.advance(elapsedMs);
    this.game.events.on('prestep', step);
    this.events.once('shutdown', () => this.game.events.off('prestep', step));
  }

  override update(_timeMs: number, elapsedMs: number): void {
    // This shows between the boards.
    this.cameras.main.setBackgroundColor(paletteOf(this.context.theme, this.config.game.palettes).page);
    const events = this.drivers.flatMap((driver) => driver.takeEvents());
    this.config.onFrame(events, elapsedMs);
  }

  /** Fireworks, on the board that a seat plays on. */
  celebrate(seat: number): void {
    const board = this.boards[this.drivers.findIndex(({ seats }) => seats.some(({ number }) => number === seat))];
    if (board.frame) board.art.scenery?.celebrate(board.frame.view);
  }

  /** Fits the boards to the window, unless they still fit. */
  private fit(): readonly Layout[] {
    const { display } = this.context;
    const { size } = display;
    if (this.fitted?.size === size) return this.fitted.layouts;
    const { round, rules, look, onLayout } = this.config;
    const { board } = round.run.world.config;
    const layouts = rules.sharesBoard
      ? [fitSharedBoard(board, size, look.upright)]
      : fitBoards(board, size, round.seats.length);
    this.fitted = { size, layouts };
    display.showCanvas(unionOf(layouts));
    this.cameras.main.setViewport(0, 0, display.canvasArea.width, display.canvasArea.height);
    onLayout(layouts.map((layout) => placementOf(layout, size.pixelRatio)));
    return layouts;
  }
}
