import type { Control } from '../../core/input';
import type { ModeName } from '../../runs/mode';
import type { GamePrompts } from '../../runs/prompt';
import { Prompter, type SeenPrompts } from '../../runs/prompter';
import type { Run } from '../../runs/run';
import type { View } from '../../scenes/view';
import type { Needs } from '../services';

/** Gives a game's prompts in live play: on the board, and to screen readers. The settings remember those seen. */
export class LivePrompts {
  private prompter: Prompter | null = null;
  private announcedId: string | undefined;
  private words = '';

  constructor(
    private readonly prompts: GamePrompts,
    private readonly keysFor: (control: Control) => readonly string[],
    private readonly needs: Needs<'settings' | 'notices'>,
  ) {}

  follow({ world, setup }: Run): void {
    if (this.prompter?.world !== world) {
      this.prompter = new Prompter(world, this.prompts.byMode[setup.mode] ?? [], this.seenIn(setup));
      this.announcedId = undefined;
    }
    const shown = this.prompter.follow();
    const control = shown?.prompt.control;
    // A touch screen has no keys, and labels its own buttons.
    const [key] = control ? this.keysFor(control) : [];
    this.words = shown ? shown.text + (key ? ` (${key})` : '') : '';
    if (shown && shown.prompt.id !== this.announcedId) this.needs.notices.announcement.value = this.words;
    this.announcedId = shown?.prompt.id;
  }

  draw({ painter, inks, world, columnsShown, wordScale }: View): void {
    if (this.words === '' || world !== this.prompter?.world) return;
    // Sized by the board, which makes it about as large on screen in every game.
    const scale = Math.max(wordScale, world.config.board.rows / 26);
    const text = `> ${this.words} <`;
    const fitted = Math.min(scale, (0.92 * columnsShown) / text.length);
    painter.centred(text, columnsShown / 2, this.prompts.row, inks.text, 1, fitted);
  }

  private seenIn({ game, mode }: ModeName): SeenPrompts {
    const { settings } = this.needs;
    const seen = (): string[] => settings.current.peek().promptsSeen;
    return {
      has: (id) => seen().includes(`${game}/${mode}/${id}`),
      add: (id) => settings.change({ promptsSeen: [...seen(), `${game}/${mode}/${id}`] }),
    };
  }
}
