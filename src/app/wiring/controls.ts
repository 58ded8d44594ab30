import { type ReadonlySignal, signal } from '@preact/signals';
import type { Press, Screen } from '../../page/screen';
import type { Needs } from '../../page/services';
import { Gamepads, type PadButton } from '../../platform/gamepad';
import { fingerOf } from '../../platform/touch';
import { listenForInterruptions, toggleFullScreen } from '../../platform/window';
import { ARROW_ACTIONS, actionOf, isArrow, type KeyAction } from '../../runs/input/keys';
import { type Direction, isMainButton, markedButton, moveFocus, pressShortcut } from '../../ui/focus';
import type { Command } from '../../ui/keys';

/** A press, with all that it might mean on a menu. */
interface MenuPress extends Omit<Press, 'source'> {
  readonly direction?: Direction;
  readonly goesBack?: boolean;
}

const MENU_KEYS: Readonly<Partial<Record<string, MenuPress>>> = {
  ArrowLeft: { direction: 'left' },
  ArrowRight: { direction: 'right' },
  ArrowUp: { direction: 'up' },
  ArrowDown: { direction: 'down' },
  Space: { confirms: true },
  Enter: { confirms: true },
  NumpadEnter: { confirms: true },
  Escape: { goesBack: true },
};

const PAD: Readonly<Record<PadButton, MenuPress>> = {
  left: { direction: 'left', action: 'left' },
  right: { direction: 'right', action: 'right' },
  up: { direction: 'up' },
  down: { direction: 'down' },
  a: { action: 'action', confirms: true },
  b: { action: 'pause', goesBack: true },
  x: { action: 'magic' },
  y: { action: 'wayOut' },
  start: { action: 'pause' },
  select: { action: 'restart' },
};

const PAD_NAMES: Readonly<Partial<Record<Command, string>>> = {
  left: '←',
  right: '→',
  action: 'A',
  confirm: 'A',
  back: 'B',
  magic: 'X',
  wayOut: 'Y',
  pause: 'Start',
  restart: 'Select',
};

interface ControlsNeeds extends Needs<'keyboard' | 'settings' | 'keyLabels' | 'speaker' | 'notices' | 'hasOverlay'> {
  readonly screen: ReadonlySignal<Screen>;
  readonly hasPanel: ReadonlySignal<boolean>;
  readonly stage: ReadonlySignal<{ wake(): void } | null>;
}

/** Decides who hears each press: the marked button, the run, or whatever on the top layer has that command. */
export class Controls {
  readonly gamepads: Gamepads;
  private readonly device = signal(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard');

  constructor(private readonly needs: ControlsNeeds) {
    const wake = (): void => {
      needs.speaker.wake();
      needs.stage.value?.wake();
    };
    const release = (source: string): void => {
      needs.stage.value?.wake();
      needs.screen.value.input?.release?.(source);
    };
    needs.keyboard.hearFirst((event) => {
      needs.keyLabels.learn(event);
      wake();
    });
    needs.keyboard.listen({ down: (code, isRepeat) => this.hearKey(code, isRepeat), up: release });
    this.gamepads = new Gamepads({
      down: (button, index) => {
        this.device.value = 'gamepad';
        wake();
        this.hear({ source: `pad-${index}-${button}`, pad: { index, button }, ...PAD[button] });
      },
      up: (button, index) => release(`pad-${index}-${button}`),
      unplugged: () => {
        this.device.value = 'keyboard';
        this.interrupt();
      },
    });
    // Buttons shrink when their keys' names go, so a finger on a button changes the device only once it has clicked.
    let isFinger = false;
    addEventListener('pointerdown', ({ pointerType, target }) => {
      isFinger = pointerType === 'touch';
      if (isFinger && !(target instanceof Element && target.closest('button'))) this.device.value = 'touch';
    });
    addEventListener('click', ({ isTrusted }) => {
      if (isFinger && isTrusted) this.device.value = 'touch';
    });
    // Heard here, because a touch zone may be gone by the time its finger lifts.
    for (const lift of ['pointerup', 'pointercancel'] as const) {
      addEventListener(lift, (event) => release(fingerOf(event)));
    }
    listenForInterruptions(() => this.interrupt());
  }

  /** What to press for a command, on the device in use. A finger has no keys. */
  readonly keysFor = (command: Command): string[] => {
    if (this.device.value === 'touch') return [];
    if (this.device.value === 'gamepad') return PAD_NAMES[command] ? [PAD_NAMES[command]] : [];
    if (command === 'confirm' || command === 'back') return [command === 'confirm' ? 'Space' : 'Esc'];
    const codes = this.needs.settings.current.value.keys[command];
    return codes
      .filter((code) => !isArrow(code) || ARROW_ACTIONS.includes(command))
      .map((code) => this.needs.keyLabels.of(code));
  };

  interrupt(): void {
    this.needs.screen.value.input?.interrupt();
  }

  /** Says whether the key is ours, in which case the browser leaves it alone. */
  private hearKey(code: string, isRepeat: boolean): boolean {
    const { settings, keyLabels, hasPanel } = this.needs;
    const action = actionOf(settings.current.value.keys, code);
    const menuPress = MENU_KEYS[code];
    if (!action && !menuPress) return false;
    this.device.value = 'keyboard';
    // The games repeat keys at their own pace, and only a fresh press works a button.
    if (isRepeat && !(menuPress?.direction && hasPanel.value)) return true;
    // Until AZERTY is known, help shows Left as "A". The key printed A is bound to Menu, so that press is ignored.
    if (action !== 'menu' || !keyLabels.wasMisnamed(code)) this.hear({ source: code, action, ...menuPress });
    return true;
  }

  /** Offers a press to each listener in turn, until one uses it. */
  private hear(press: Press & MenuPress): boolean {
    const { screen, hasPanel, hasOverlay } = this.needs;
    const { direction, confirms, goesBack } = press;
    const marked = markedButton();
    const isOnlyArrow = direction && marked && !ARROW_ACTIONS.includes(press.action ?? 'back');
    const action = isOnlyArrow || (press.action === 'step' && !hasOverlay.value) ? null : press.action;
    // With any button but the main one marked, arrows and Space work the buttons and not the game.
    const isChoosing = marked !== undefined && !isMainButton(marked);
    if (isChoosing && (direction || confirms)) return this.workMenu(direction);
    if (action && this.workApp(action)) return true;
    if (!hasPanel.value && screen.value.input?.press?.({ ...press, action })) return true;
    if (confirms || action === 'action') return this.workMenu();
    if (goesBack && ((marked && this.dismissWarning()) || pressShortcut('back'))) return true;
    if (action && pressShortcut(action)) return true;
    return direction !== undefined && this.workMenu(direction);
  }

  /** Over a panel, going back closes the panel, and the warning goes with it. */
  private dismissWarning(): boolean {
    const { notices, hasPanel } = this.needs;
    if (hasPanel.value || !notices.current.value?.isWarning) return false;
    notices.dismiss();
    return true;
  }

  private workApp(action: KeyAction): boolean {
    const { settings, notices, hasOverlay } = this.needs;
    if (action === 'overlay') hasOverlay.value = !hasOverlay.value;
    else if (action === 'fullscreen') notices.guard(toggleFullScreen);
    else if (action !== 'mute') return false;
    else {
      const muted = !settings.current.value.muted;
      settings.change({ muted });
      notices.tell(muted ? 'Sound off' : 'Sound on');
    }
    return true;
  }

  /** Moves the mark, or with no direction presses the marked button. */
  private workMenu(direction?: Direction): true {
    const marked = markedButton();
    if (direction ? moveFocus(direction) : marked) this.needs.speaker.play(direction ? 'move' : 'select');
    if (!direction) marked?.click();
    return true;
  }
}
