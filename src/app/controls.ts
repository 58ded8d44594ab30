import { Gamepads } from '../platform/gamepad';
import { listenToKeyboard } from '../platform/keyboard';
import { fingerOf } from '../platform/touch';
import { actionOf, type KeyAction } from '../records/keys';
import { activateFocused, type Direction, focusedControl, moveFocus } from '../ui/focus';
import { PAD_ACTIONS } from './pad-map';
import type { Screen } from './screen';
import type { Device, Shell } from './shell';

const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
};
const CONFIRM_KEYS = ['Space', 'Enter', 'NumpadEnter'];

/** One press, with all that it might mean. */
interface Press {
  readonly source: string;
  readonly action?: KeyAction | null;
  readonly direction?: Direction;
  readonly confirms: boolean;
}

export interface Audience {
  readonly screen: Screen;
  readonly hasPanel: boolean;
  toggleOverlay(): void;
  interrupt(): void;
}

/** Decides who hears each press: the app, a panel, the screen, or the control that has focus. */
export class Controls {
  readonly gamepads: Gamepads;

  constructor(
    private readonly shell: Shell,
    private readonly audience: Audience,
  ) {
    listenToKeyboard({
      down: (code, isRepeat) => {
        const action = actionOf(shell.settings.keys, code);
        const press = { source: code, action, direction: ARROWS[code], confirms: CONFIRM_KEYS.includes(code) };
        this.use('keyboard');
        // The games repeat keys at their own pace, and only a fresh press works a button.
        if (isRepeat && !(press.direction && audience.hasPanel))
          return Boolean(action || press.direction || press.confirms);
        return this.hear(press);
      },
      up: (code) => audience.screen.release?.(code),
    });
    this.gamepads = new Gamepads({
      down: (button) => {
        this.use('gamepad');
        shell.speaker.wake();
        const direction = Object.values(ARROWS).find((arrow) => arrow === button);
        this.hear({ source: `pad-${button}`, action: PAD_ACTIONS[button], direction, confirms: button === 'a' });
      },
      up: (button) => audience.screen.release?.(`pad-${button}`),
      unplugged: () => {
        this.use('keyboard');
        audience.interrupt();
      },
    });
    addEventListener('pointerdown', ({ pointerType }) => pointerType === 'touch' && this.use('touch'));
    // Heard here, because a touch zone may be gone by the time its finger lifts.
    for (const lifted of ['pointerup', 'pointercancel'] as const) {
      addEventListener(lifted, (event) => audience.screen.release?.(fingerOf(event)));
    }
    // No keyup follows either of these.
    addEventListener('blur', () => audience.interrupt());
    document.addEventListener('visibilitychange', () => document.hidden && audience.interrupt());
  }

  private use(device: Device): void {
    if (this.shell.device === device) return;
    this.shell.device = device;
    this.shell.host.refresh();
  }

  private hear(press: Press): boolean {
    const { source, action, direction, confirms } = press;
    const { screen, hasPanel } = this.audience;
    const worksMenus = Boolean(direction || confirms);
    if (hasPanel) {
      if (worksMenus) return this.workMenu(press);
      if (action !== 'pause' && action !== 'menu' && source !== 'Escape') return this.workApp(action);
      this.shell.host.closePanel();
      return true;
    }
    if (this.workApp(action)) return true;
    if (action) screen.noteHeld?.(action, source);
    if (screen.isDeaf) return Boolean(action) || worksMenus;
    if (source === 'Escape' && this.shell.notice?.isWarning && screen.phase !== 'playing') {
      this.shell.show(null);
      return true;
    }
    // A button that the player has moved to comes before the game.
    const choseButton = worksMenus && focusedControl()?.matches('button:not([data-default])');
    if (!choseButton && action && screen.press?.(action, source)) return true;
    return worksMenus && this.workMenu(press);
  }

  private workApp(action: KeyAction | null | undefined): boolean {
    const { shell } = this;
    if (action === 'overlay') {
      this.audience.toggleOverlay();
    } else if (action === 'fullscreen') {
      toggleFullScreen(shell);
    } else if (action === 'mute') {
      shell.tell(shell.settings.muted ? 'Sound on' : 'Sound off');
      shell.changeSettings({ muted: !shell.settings.muted });
    } else {
      return false;
    }
    return true;
  }

  private workMenu({ direction }: Press): boolean {
    if (direction ? moveFocus(direction) : activateFocused()) this.shell.speaker.play(direction ? 'move' : 'select');
    return true;
  }
}

export function toggleFullScreen(shell: Shell): void {
  const change = async (): Promise<void> =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change().catch(() => shell.warn("This browser won't go full screen here."));
}
