// Two tabs use one browser's storage in random order, beside a model that is two plain lists.
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { catalog } from '../../../harness/modes';
import { withinLimits } from '../../../src/games/flappy-block/editor/edits';
import { changed, newDraft } from '../../../src/games/flappy-block/page/courses/draft';
import { Library } from '../../../src/games/flappy-block/page/courses/library';
import { readBackupFile } from '../../../src/platform/storage/backup-file';
import { RunStore } from '../../../src/platform/storage/run-store';
import { fillDatabase, startAfresh, useFakeDatabase } from '../../support/fake-database';
import { fakeLocks, useFakeTabs } from '../../support/fake-tabs';
import { aRun, backupFile, RANKINGS } from '../../support/stored-runs';

useFakeDatabase();
const journal = useFakeTabs().items;

/** Each edit adds a wall with a spacing of its own, so a course spells out its history. */
const historyOf = ({ course }) => course.walls.map(({ spacing }) => `${spacing} `).join('');
const openTab = () => ({ library: new Library(new RunStore(catalog)), draft: null });

class Browser {
  tabs = [openTab(), openTab()];
  /** The model: every version of a course that no other has gone on from, and every run. */
  courses = [];
  runs = [];
  backups = [];
  made = 10;
  underWay = [];
  makeRoom = null;
  endStall = null;

  expectCourse(history) {
    if (this.courses.some((other) => other.startsWith(history))) return;
    this.courses = [...this.courses.filter((other) => !history.startsWith(other)), history];
  }

  edited(draft) {
    const walls = [...(draft?.course.walls ?? []), withinLimits({ gap: 16, spacing: this.made++ })];
    const course = { name: 'Dock', walls };
    return changed(draft ?? newDraft(course), { course });
  }

  /** Nothing waits for a write, as nothing does on the page. */
  start(writing) {
    this.underWay.push(writing);
  }

  async settle() {
    await this.endStall?.();
    await Promise.all(this.underWay.splice(0));
  }

  async import(tab, { holdings, courses }) {
    await this.settle();
    if (this.makeRoom) return;
    await tab.library.store.items.merge((await readBackupFile(backupFile(holdings), catalog)).holdings);
    for (const history of courses) this.expectCourse(history);
  }

  async check({ library }) {
    const drafts = await library.drafts();
    expect(drafts.map(historyOf).sort()).toEqual(this.courses.toSorted());
    expect(new Set(drafts.map(({ id }) => id)).size).toBe(drafts.length);
    expect(await library.store.wholeRanking(RANKINGS.sky)).toEqual(this.runs.toReversed());
  }
}

const pick = (list, choice) => list[choice % list.length] ?? null;

const STEPS = {
  edit(browser, tab) {
    tab.draft = browser.edited(tab.draft);
    browser.start(tab.library.save(tab.draft));
    browser.expectCourse(historyOf(tab.draft));
  },
  finishRun(browser, tab) {
    browser.runs.push(aRun({ score: browser.made++ }));
    browser.start(tab.library.store.save(browser.runs.at(-1)));
  },
  async open(_, tab, choice) {
    tab.draft = pick(await tab.library.drafts(), choice);
  },
  async follow(_, tab) {
    tab.draft = tab.draft && ((await tab.library.newerThan(tab.draft)) ?? tab.draft);
  },
  async reload(browser, tab, choice) {
    await STEPS.open(browser, Object.assign(tab, openTab()), choice);
  },
  async delete(browser, tab, choice) {
    await browser.settle();
    const draft = pick(await tab.library.drafts(), choice);
    if (!draft) return;
    await tab.library.remove(await tab.library.belongingsOf(draft));
    browser.courses = browser.courses.filter((history) => history !== historyOf(draft));
  },
  async saveBackup(browser, tab) {
    const { holdings } = await tab.library.store.items.everything();
    expect([holdings.runs.length, holdings.entries.length]).toEqual([browser.runs.length, browser.courses.length]);
    browser.backups.push({ holdings, courses: browser.courses });
  },
  async importOlder(browser, tab, choice) {
    if (browser.backups.length > 0) await browser.import(tab, pick(browser.backups, choice));
  },
  async importEditedElsewhere(browser, tab, choice) {
    const draft = browser.edited(pick(await tab.library.drafts(), choice));
    const holdings = {};
    const elsewhere = { items: { write: (writes) => Object.assign(holdings, { entries: [writes.at(-1).item] }) } };
    new Library(elsewhere).save(draft);
    await browser.import(tab, { holdings, courses: [historyOf(draft)] });
  },
  fillOrFree(browser) {
    browser.makeRoom = browser.makeRoom ? void browser.makeRoom() : fillDatabase();
  },
  setClock(_, __, choice) {
    vi.spyOn(Date, 'now').mockReturnValue(Date.UTC(pick([1999, 2026, 2099], choice)));
  },
  /** The tab holds the lock, if there is one. At worst it later moves the journal as it saw it before it stalled. */
  async stallOrResume(browser, tab) {
    if (browser.endStall) return browser.settle();
    STEPS.edit(browser, tab);
    const seen = new Map(journal);
    let release = () => {};
    const stalled = new Promise((resolve) => (release = resolve));
    navigator.locks?.request('', {}, () => stalled);
    browser.endStall = async () => {
      browser.endStall = null;
      release();
      await browser.settle();
      const real = localStorage;
      const stale = { length: seen.size, key: (index) => [...seen.keys()][index], getItem: (key) => seen.get(key) };
      // Its removals are dropped, since they might be of writes that it has never seen.
      vi.stubGlobal('localStorage', { ...stale, removeItem() {} });
      browser.start(tab.library.store.items.write([]));
      await browser.settle();
      vi.stubGlobal('localStorage', real);
    };
  },
  look: (browser, tab) => browser.check(tab),
};

const anyStep = fc.tuple(fc.constantFrom('edit', 'edit', 'edit', ...Object.keys(STEPS)), fc.nat(1), fc.nat(5));

test.each([
  ['with Web Locks', fakeLocks],
  ['on a plain http page, which has none', () => undefined],
])(
  '%s, all that two tabs make can be reached, with no needless copy and nothing back from deletion',
  async (_, locks) => {
    const property = fc.asyncProperty(fc.array(anyStep, { maxLength: 40, size: 'max' }), async (steps) => {
      startAfresh();
      journal.clear();
      vi.stubGlobal('navigator', { locks: locks() });
      const browser = new Browser();
      try {
        for (const [name, tab, choice] of steps) await STEPS[name](browser, browser.tabs[tab], choice);
        for (const tab of browser.tabs) await browser.check(tab);
      } finally {
        await browser.settle();
        browser.makeRoom?.();
      }
      await browser.tabs[0].library.store.items.write([]);
      expect(journal.size).toBe(0);
      await browser.check(openTab());
    });
    await fc.assert(property, { numRuns: 60 });
  },
);
