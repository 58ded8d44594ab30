import { cutToFit } from '../../core/characters';
import type { SettingsStore } from '../../platform/settings-store';
import { defaultName, playerOf } from '../../records/challenge/player';
import { fitsAsName } from '../../records/settings';
import { TextPrompt } from '../../ui/text-prompt';
import type { Notices } from '../notices';

/** Makes the player known to links: draws their id, and asks for their name. `onNamed` is called within the press. */
export function askForName(settings: SettingsStore, notices: Notices, onNamed: () => void): void {
  const drawnId = crypto.getRandomValues(new Uint32Array(1))[0] || 1;
  const close = (): void => {
    notices.question.value = null;
  };
  const onAnswer = (text: string): void => {
    // Another tab may have drawn an id meanwhile.
    const player = playerOf(settings.current.peek().playerId || drawnId, cutToFit(text, fitsAsName));
    settings.change({ playerId: player.id, name: player.name });
    close();
    onNamed();
  };
  const offered = settings.current.peek().name || defaultName(drawnId);
  notices.question.value = (
    <TextPrompt
      label="Your name"
      hint="It goes into the links that you share, for anyone who gets one to see."
      action="Share"
      field={{ defaultValue: offered, fits: fitsAsName, autocomplete: 'nickname', enterKeyHint: 'send' }}
      onAnswer={onAnswer}
      onCancel={close}
    />
  );
}
