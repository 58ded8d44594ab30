import { Scene } from 'phaser';
import type { Studio } from './studio';
import { Painter } from './text/painter';

/** A scene drawn in bitmap text. Phaser reuses scene objects, so each start gets a fresh painter. */
export abstract class TextScene<Data> extends Scene {
  painter!: Painter;

  constructor(
    key: string,
    protected readonly studio: Studio,
  ) {
    super(key);
  }

  create(data: Data): void {
    this.painter = new Painter(this, this.studio.fonts);
    // `once`, because listeners on a scene's events outlive its shutdown.
    this.events.once('shutdown', () => this.close());
    this.open(data);
  }

  protected open(_data: Data): void {}
  protected close(): void {}
}
