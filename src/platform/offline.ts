const BUSY_LOCK = 'freefall-arcade:busy';
/** How long a link waits to hear whether there is a newer build, and then for that build to download. */
const CHECK_MS = 5000;
const INSTALL_MS = 60_000;

const UNREACHABLE = "If the link is for a newer Freefall Arcade, reload when there's a connection.";
const HELD_UP = 'An update may open it, but is waiting for a game in another tab. Close that tab, and reload this one.';

/**
 * Keeps the offline copy current. A new build installs in the background and waits. Taking over
 * deletes the old build's files, so it does that only while no tab is busy with a run, a result or an import.
 */
export class OfflineCopy {
  private registering: Promise<void> | null = null;
  private registration: ServiceWorkerRegistration | null = null;
  private isStale = false;
  /** Lets go of this tab's share of the lock, and settles once it has. */
  private release: (() => Promise<unknown>) | null = null;

  /** Whether this page came from the offline copy, so that its other files cost no network either. */
  get isInUse(): boolean {
    try {
      return navigator.serviceWorker.controller !== null;
    } catch {
      return false;
    }
  }

  /** Not while a new build is waiting, since a request to the old one can hold up the takeover for minutes. */
  get canPreload(): boolean {
    return this.isInUse && !this.registration?.waiting && !this.registration?.installing;
  }

  register(): Promise<void> {
    // It fails over plain HTTP, in a sandboxed frame or in a private window: the arcade works there, but only online.
    this.registering ??= this.startWorker().catch(() => {});
    return this.registering;
  }

  async setBusy(isBusy: boolean): Promise<void> {
    const { release } = this;
    if (isBusy) {
      this.release ??= shareLock();
    } else if (release) {
      this.release = null;
      await release();
      this.updateIfIdle();
    }
  }

  /**
   * For a link that this build can't open. If there is a newer one, the page reloads into it, and this never settles.
   * Otherwise it gives null if this build is the newest, or a sentence about why it couldn't update.
   */
  async updateForLink(): Promise<string | null> {
    if (!this.isInUse) return null;
    try {
      await within(CHECK_MS, this.register());
      if (!this.registration?.waiting) await within(CHECK_MS, this.registration?.update());
      await within(INSTALL_MS, installed(this.registration?.installing));
    } catch {
      return UNREACHABLE;
    }
    if (!this.isStale && !this.registration?.waiting) return null;
    await this.setBusy(false);
    return (await this.updateIfIdle()) ? new Promise(() => {}) : HELD_UP;
  }

  private async startWorker(): Promise<void> {
    const { serviceWorker } = navigator;
    let hadWorker = serviceWorker.controller !== null;
    serviceWorker.addEventListener('controllerchange', () => {
      // The first worker to take over is this very build.
      this.isStale = hadWorker;
      hadWorker = true;
      this.updateIfIdle();
    });
    const registration = await serviceWorker.register('./sw.js');
    this.registration = registration;
    const watch = (): void => registration.installing?.addEventListener('statechange', () => this.updateIfIdle());
    registration.addEventListener('updatefound', watch);
    watch();
    this.updateIfIdle();
  }

  /** Says whether the page is about to reload. */
  private async updateIfIdle(): Promise<boolean> {
    if (this.release) return false;
    if (this.isStale) {
      location.reload();
      return true;
    }
    const { active, waiting } = this.registration ?? {};
    if (!active || !waiting || (await isAnyTabBusy())) return false;
    waiting.postMessage({ type: 'SKIP_WAITING' });
    return true;
  }
}

function shareLock(): () => Promise<unknown> {
  let letGo: () => void;
  const done = new Promise<void>((resolve) => (letGo = resolve));
  // Where there are no locks there is no service worker either.
  const held = navigator.locks?.request(BUSY_LOCK, { mode: 'shared' }, () => done).catch(() => {});
  return async () => {
    letGo();
    await held;
  };
}

async function isAnyTabBusy(): Promise<boolean> {
  const { held = [], pending = [] } = (await navigator.locks?.query()) ?? {};
  return [...held, ...pending].some(({ name }) => name === BUSY_LOCK);
}

/** Fails if the download does. */
async function installed(worker: ServiceWorker | null | undefined): Promise<void> {
  if (!worker) return;
  await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  if (worker.state === 'redundant') throw new Error("The new build couldn't be fetched.");
}

function within(ms: number, work: Promise<unknown> | undefined): Promise<unknown> {
  return Promise.race([work, new Promise((_, reject) => setTimeout(reject, ms))]);
}
