import { modeInfo, titleOf } from '../games/catalog';
import { parTicks } from '../pilot/par';
import { describeResult } from '../records/ranking';
import { decodeReplay, type Replay } from '../runs/replay-code';
import type { Result } from '../runs/run';
import { type CodeRoute, MENU } from './address';
import type { Arcade } from './arcade';
import { GameScreen } from './game/game-screen';
import { describeLevel } from './game/wording';
import { inspectShow } from './inspect';
import { Playback } from './playback';
import type { Screen } from './screen';
import { copyLink, saveReplay } from './sharing';

/** Reads a link's run, and returns the way to watch or race it. */
export function prepareReplay(arcade: Arcade, { kind, code }: CodeRoute): () => Screen {
  const { replay, result } = decodeReplay(code);
  const { setup } = replay;
  const par = modeInfo(setup).measure === 'par' ? parTicks(setup) : 0;
  const summary = describeResult({ ...setup, result, par });
  if (kind === 'replay') return () => replayScreen(arcade, code, replay, result, summary);
  const rival = { recording: replay, name: `a run of ${summary}` };
  return () => new GameScreen(arcade, () => ({ setup, origin: 'chosen', rival }));
}

/** Watching stores nothing. */
function replayScreen(arcade: Arcade, code: string, replay: Replay, result: Result, summary: string): Screen {
  const { shell } = arcade;
  const { setup, speed, practice } = replay;
  const level = describeLevel({ setup, origin: 'chosen' }, speed);
  const detail = [level, practice && 'Practice', result.outcome === null && 'Cut short'].filter(Boolean).join(' · ');
  const playback = new Playback(
    arcade,
    { recording: replay },
    { title: `${titleOf(setup)}: ${summary}`, detail: () => detail },
  );
  const offers = [
    { label: 'Race', action: 'race', onPress: () => shell.host.go({ kind: 'race', code }) },
    { label: 'Copy link', action: 'copy', onPress: () => shell.attempt(() => copyLink(arcade, replay)) },
    { label: 'Save file', action: undefined, onPress: () => shell.attempt(() => saveReplay(replay)) },
    { label: 'Menu', action: 'menu', onPress: () => shell.host.go(MENU) },
  ] as const;

  return {
    phase: 'replay',
    game: setup.game,
    view: () =>
      playback.view(offers.map(({ action, ...choice }) => ({ ...choice, keys: action && shell.keysFor(action) }))),
    press(action) {
      const offer = offers.find((each) => each.action === action);
      if (offer) offer.onPress();
      else if (action === 'restart') playback.viewer.seek(0);
      else return playback.press(action);
      return true;
    },
    interrupt: () => playback.interrupt(),
    inspect: () => inspectShow(playback.viewer, playback.record),
  };
}
