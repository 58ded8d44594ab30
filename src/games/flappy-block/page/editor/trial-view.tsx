import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { TouchPad } from '../../../../page/play/touch-pad';
import type { ModeInfo } from '../../../../runs/setup/mode';
import { KeyNames, Keys, Shortcut } from '../../../../ui/keys';
import type { Trials } from './trials';

/** What is over the board during a try or a sketch. A click jumps too, for an author whose hand is on the mouse. */
export function TrialView({ trials, info }: { readonly trials: Trials; readonly info: ModeInfo }): JSX.Element {
  const keysFor = useContext(KeyNames);
  const isSketch = trials.running.value?.isSketch;
  const secondsLeft = trials.secondsLeft.value;
  const jump = keysFor('action')[0] ?? 'Tap';
  const flying =
    secondsLeft === null
      ? `${jump} to jump. Fly any way you like, and the walls will be built round your path.`
      : `${secondsLeft} s left. Land to finish.`;
  const trying = trials.running.value?.trial.plan.scroll === 0 ? 'Finish, and it counts' : 'Practice';
  const stop = (): void => trials.stop();
  return (
    <div class={keysFor('action').length > 0 ? 'trial has-keys' : 'trial'}>
      <h1 class="unseen">{isSketch ? 'Flying a new course' : 'Trying the course'}</h1>
      <TouchPad controls={isSketch ? { action: info.controls.action } : info.controls} target={trials} />
      <div class="asides">
        <p class="status">{isSketch ? flying : trying}</p>
      </div>
      {/* Out of the Tab order, or Space would press it in mid-flight. */}
      <button type="button" class="pause" tabIndex={-1} data-command="back" onClick={stop}>
        {isSketch ? 'Done' : 'Edit'}
        <span aria-hidden="true">
          <Keys keys={keysFor('back')} />
        </span>
      </button>
      <Shortcut command="pause" onPress={stop} />
    </div>
  );
}
