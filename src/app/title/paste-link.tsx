import type { Needs } from '../../page/services';
import { pastedRoute } from '../../page/sharing/pasted-route';
import { TextPrompt } from '../../ui/text-prompt';

type PasteNeeds = Needs<'catalog' | 'notices' | 'navigation'>;

const HINT = "Paste a friend's link here, or the whole message that it came in.";
const NO_LINK = "There is no arcade link in that. Copy your friend's whole message, and paste it here.";

/** An installed arcade has no address bar. A field needs no permission, as reading the clipboard would. */
export function askForLink(needs: PasteNeeds, hint: string = HINT): void {
  const open = (text: string): void => openPasted(needs, text);
  const onPaste = (event: ClipboardEvent): void => {
    event.preventDefault();
    open(event.clipboardData?.getData('text') ?? '');
  };
  needs.notices.dismiss();
  needs.notices.question.value = (
    <TextPrompt
      label="Paste a link"
      hint={hint}
      action="Open"
      field={{ enterKeyHint: 'go', onPaste }}
      onAnswer={open}
      onCancel={() => (needs.notices.question.value = null)}
    />
  );
}

export function openPasted(needs: PasteNeeds, text: string): void {
  needs.notices.question.value = null;
  needs.notices.guard(() => {
    const route = pastedRoute(needs.catalog, text);
    if (route) needs.navigation.go(route);
    else askForLink(needs, NO_LINK);
  });
}
