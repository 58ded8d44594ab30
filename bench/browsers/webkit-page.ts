import type { WebKitSession } from './webkit-session';

/** WebDriver's codes for the keys that type no character of their own. */
const KEYS = {
  Enter: '\uE006',
  Control: '\uE009',
  Escape: '\uE00C',
  End: '\uE010',
  ArrowLeft: '\uE012',
  ArrowRight: '\uE014',
  F2: '\uE032',
  Space: ' ',
};

/** The calls of Playwright's `Page` that `Player` and the checks make, over WebDriver. */
export class WebKitPage {
  constructor(private readonly session: WebKitSession) {}

  readonly keyboard = {
    down: (key: string) => this.strike(key, 'keyDown'),
    up: (key: string) => this.strike(key, 'keyUp'),
    press: (key: string) => this.strike(key, 'keyDown', 'keyUp'),
  };

  goto(url: string) {
    return this.session.send('url', { url });
  }

  reload() {
    return this.session.send('refresh', {});
  }

  /** As JSON, since WebDriver refuses to return an object that holds the same object twice. */
  async evaluate(script: (argument) => unknown, argument: unknown = null) {
    const source = `return Promise.resolve((${script})(arguments[0])).then((value) => JSON.stringify([value]))`;
    return JSON.parse(String(await this.session.send('execute/sync', { script: source, args: [argument] })))[0];
  }

  private strike(key: string, ...types: string[]) {
    const value = KEYS[key] ?? key.replace('Key', '').toLowerCase();
    const actions = types.map((type) => ({ type, value }));
    return this.session.send('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  }
}
