import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { SettingsStore } from '../../platform/settings-store';
import { defaultName, playerOf } from '../../records/challenge/player';
import { NAME_LENGTH } from '../../records/settings';
import { Button } from '../../ui/button';
import type { Notices } from '../notices';
import './name-prompt.css';

/** Makes the player known to links: draws their id, and asks for their name. `onNamed` is called within the press. */
export function askForName(settings: SettingsStore, notices: Notices, onNamed: () => void): void {
  const drawnId = crypto.getRandomValues(new Uint32Array(1))[0] || 1;
  const close = (): void => {
    notices.question.value = null;
  };
  const onAnswer = (text: string): void => {
    // Another tab may have drawn an id meanwhile.
    const player = playerOf(settings.current.peek().playerId || drawnId, [...text].slice(0, NAME_LENGTH).join(''));
    settings.change({ playerId: player.id, name: player.name });
    close();
    onNamed();
  };
  const offered = settings.current.peek().name || defaultName(drawnId);
  notices.question.value = <NamePrompt offered={offered} onAnswer={onAnswer} onCancel={close} />;
}

interface PromptProps {
  readonly offered: string;
  onAnswer(text: string): void;
  onCancel(): void;
}

function NamePrompt({ offered, onAnswer, onCancel }: PromptProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const box = dialog.current;
    box?.showModal();
    field.current?.select();
    // Closing, unlike removal, gives focus back.
    return () => box?.close();
  }, []);
  const answer = (event?: Event): void => {
    event?.preventDefault();
    onAnswer(field.current?.value ?? '');
  };
  return (
    <dialog ref={dialog} class="popup name-prompt" aria-labelledby={id} onClose={onCancel}>
      <form onSubmit={answer}>
        <label id={id} for={`${id}-name`}>
          Your name
        </label>
        <input
          ref={field}
          id={`${id}-name`}
          type="text"
          dir="auto"
          autocomplete="nickname"
          enterkeyhint="send"
          maxLength={NAME_LENGTH}
          defaultValue={offered}
        />
        <p class="muted">It goes into the links that you share, for anyone who gets one to see.</p>
        <div class="row">
          <Button label="Share" isDefault onPress={() => answer()} />
          <Button label="Cancel" command="back" onPress={onCancel} />
        </div>
      </form>
    </dialog>
  );
}
