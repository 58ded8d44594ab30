import { computed, type Signal, signal } from '@preact/signals';
import type { GameEvent } from '../../components/events';
import { freshSeed } from '../../page/play/plans';
import { PICTURE_LOST } from '../../page/play/wording';
import type { Needs } from '../../page/services';
import type { Phase } from '../../runs/live-driver';
import { championOf, type Match } from '../../runs/party/match';
import { Round } from '../../runs/party/round';
import { describeClash } from '../../runs/party/seat-keys';
import { seedLevel } from '../../runs/setup/level';
import { setupOf } from '../../runs/setup/mode';
import { PartyScene, type PartySceneConfig } from '../../scenes/party/party-scene';
import type { BoardPlacement } from '../../scenes/stage/placement';
import type { Stage } from '../../scenes/stage/stage';
import { ResultLock } from '../play/result-lock';
import { isOneButton, type PartyMode, pickMode } from './party-modes';
import type { Seating } from './seating';

export const LEAST_SEATS = 2;

export interface SeatScore {
  readonly number: number;
  readonly score: number;
  readonly isOut: boolean;
}

/** A party, from joining through its rounds to the podium. Each frame it copies what the page shows into signals. */
export class Party {
  /** `ready` is the joining screen, and `over` follows each round. */
  readonly phase = signal<Phase>('ready');
  readonly match = signal<Match>([]);
  /** What the boards show, and what the next round will be. */
  readonly playing: Signal<PartyMode>;
  readonly upcoming: Signal<PartyMode>;
  readonly count = signal(0);
  readonly scores = signal<readonly SeatScore[]>([]);
  readonly boards = signal<readonly BoardPlacement[]>([]);
  readonly isLocked = signal(false);
  /** Why the match can't start, if it can't. */
  readonly obstacle = computed(() => {
    const { taken, hasTouch, atKeys, keys } = this.seating;
    if (hasTouch.value && !isOneButton(this.playing.value)) {
      return `${this.playing.value.title} needs keys or a pad for each player. Choose another game to play by touch.`;
    }
    if (taken.value.length < LEAST_SEATS) return 'A party takes at least two players.';
    const { settings, keyLabels } = this.needs;
    return describeClash(keys.value, atKeys.value, settings.current.value.keys, (code) => keyLabels.of(code));
  });
  readonly lock = new ResultLock();
  /** Null while nobody has joined. */
  round: Round | null = null;
  private scene: PartyScene | null = null;

  /** `choice` is null for a mixed match. `firstSeed` is the level of the next round to be played. */
  constructor(
    readonly modes: readonly PartyMode[],
    readonly choice: Signal<PartyMode | null>,
    private firstSeed: number | undefined,
    readonly seating: Seating,
    private readonly stage: Stage,
    private readonly needs: Needs<'speaker' | 'settings' | 'keyLabels' | 'notices'>,
  ) {
    this.playing = signal(this.pickMode());
    this.upcoming = signal(this.playing.peek());
  }

  /** The joining screen, over the boards of those who have joined so far. */
  gather(): void {
    const current = this.playing.peek();
    this.match.value = [];
    this.show(this.pool().includes(current) ? current : this.pickMode());
  }

  choose(choice: PartyMode | null): void {
    this.firstSeed = undefined;
    this.choice.value = choice;
  }

  /** The one press that moves a party on: to its first round, its next round, or a rematch. */
  goOn(): void {
    const { notices } = this.needs;
    if (this.phase.peek() === 'over') {
      if (championOf(this.match.peek())) this.match.value = [];
      this.show(this.upcoming.peek());
    }
    const obstacle = this.obstacle.peek();
    if (obstacle) notices.warn(obstacle);
    else if (this.round?.phase === 'ready' && this.stage.canDraw) {
      this.firstSeed = undefined;
      notices.dismiss();
      this.round.countIn();
      if (this.seating.seatOf('unplugged')) this.pause();
      this.publish();
    }
  }

  pause(): void {
    if (this.round?.phase !== 'playing' && this.round?.phase !== 'countdown') return;
    this.round.pause();
    this.needs.speaker.play('pause');
    this.publish();
  }

  resume(): void {
    if (this.stage.canDraw) this.round?.resume();
    else this.needs.notices.tell(PICTURE_LOST);
    this.publish();
  }

  leave(): void {
    this.stage.clear();
    this.round?.dispose();
    this.round = null;
  }

  /** The modes that the next round may be of. */
  private pool(): readonly PartyMode[] {
    const choice = this.choice.peek();
    const byTouch = this.seating.hasTouch.peek() ? this.modes.filter(isOneButton) : [];
    return choice ? [choice] : byTouch.length > 0 ? byTouch : this.modes;
  }

  private pickMode(last?: PartyMode): PartyMode {
    return pickMode(this.pool(), last);
  }

  /** Puts a round on a fresh level on the stage, not yet started. */
  private show(next: PartyMode): void {
    const { mode, game, look, rules } = next;
    const entrants = this.seating.entrants();
    this.playing.value = next;
    if (entrants.length === 0) {
      this.leave();
      this.boards.value = [];
    } else {
      const setup = setupOf(mode, seedLevel(this.firstSeed ?? freshSeed()));
      const round = new Round(setup, entrants, this.needs.settings.current.peek().speed);
      const config: PartySceneConfig = {
        game,
        look,
        rules,
        round,
        keepAwake: () => round.phase === 'countdown' || round.phase === 'playing' || this.lock.isLocked,
        onLayout: (boards) => (this.boards.value = boards),
        onFrame: (events, elapsedMs) => this.onFrame(round, events, elapsedMs),
      };
      this.scene = this.stage.host('party', (context) => new PartyScene(context), config);
      this.round?.dispose();
      this.round = round;
    }
    this.publish();
  }

  private onFrame(round: Round, events: readonly GameEvent[], elapsedMs: number): void {
    this.lock.advance(elapsedMs);
    this.needs.speaker.follow(round.run.world, events);
    if (round.phase === 'over' && this.phase.peek() !== 'over') this.endRound(round);
    this.publish();
  }

  private endRound({ winner }: Round): void {
    const match = [...this.match.peek(), winner?.number ?? null];
    this.match.value = match;
    this.upcoming.value = this.pickMode(this.playing.peek());
    this.lock.noteEnd();
    if (!winner) return;
    if (championOf(match)) this.scene?.celebrate(winner.number);
    this.needs.speaker.play(championOf(match) ? 'record' : 'medal');
  }

  private publish(): void {
    const { phase = 'ready', count = 0, seats = [] } = this.round ?? {};
    const scores = seats.map(({ number, run: { world } }) => ({
      number,
      score: world.score,
      isOut: world.outcome === 'lost',
    }));
    if (phase === 'countdown' && count !== this.count.peek()) this.needs.speaker.play('count');
    if (JSON.stringify(scores) !== JSON.stringify(this.scores.peek())) this.scores.value = scores;
    this.count.value = phase === 'countdown' ? count : 0;
    this.isLocked.value = phase === 'over' && this.lock.isLocked;
    this.phase.value = phase;
  }
}
