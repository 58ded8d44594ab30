import { freshSeedRoute, gameRoute } from '../../../page/address';
import type { GamePage } from '../../../page/catalog/game-page';
import type { Navigation } from '../../../page/navigation';
import { loadLate } from '../../../platform/load-late';
import { isSeeded } from '../../../runs/setup/level';
import type { Setup } from '../../../runs/setup/mode';
import type { Choice } from '../../../ui/button';
import { roomsOf, roomToPlay, roomToSkipTo } from './rooms/open-rooms';
import { COURSE_MODE, NEW_DRAFT, ROOM_MODE } from './routes';
import './page.css';

export const PAGE: GamePage = {
  chooseLevel: (mode, stars, { store, notices }) =>
    notices.fromStorage(roomToPlay(store, mode, stars), roomsOf(mode)[0]),

  async suggestAfterLoss(setup, { store, notices }) {
    const next = await notices.fromStorage(roomToSkipTo(store, setup), undefined);
    return next && { label: 'Skip this room', route: gameRoute(setup, next) };
  },

  otherWay: (setup, { navigation }) =>
    setup.level.kind === 'room' && { label: 'Endless', onPress: () => navigation.go(freshSeedRoute(setup)) },

  readyChoices: (setup, { navigation }) => [
    plays(setup, 'room') && roomsChoice(navigation),
    editChoice(setup, navigation),
    plays(setup, 'course') && { label: 'Courses', onPress: () => navigation.openPanel('courses') },
  ],

  resultChoices: (setup, { navigation }) => [plays(setup, 'room') && roomsChoice(navigation)],

  saveChoices: (setup, { notices }) => [
    plays(setup, 'course') && {
      label: 'Save as course',
      onPress: () => notices.guard(async () => (await loadLate(import('./courses/courses'))).saveAsCourse(setup)),
    },
  ],

  describePilotLoss: ({ score }) =>
    `Warning: the computer can't pass wall ${score + 1} of this course without Magic time.`,

  async openPanel(name, needs) {
    if (name === 'rooms') {
      const [{ RoomsPanel }, mode] = await Promise.all([
        import('./rooms/rooms-panel'),
        needs.catalog.loadMode(ROOM_MODE),
      ]);
      return <RoomsPanel {...needs} mode={mode} />;
    }
    const [{ CoursesPanel }, mode] = await Promise.all([
      import('./courses/courses-panel'),
      needs.catalog.loadMode(COURSE_MODE),
    ]);
    return <CoursesPanel {...needs} mode={mode} />;
  },

  openEditor: async (needs, route, visit) => (await import('./editor/open-editor')).openEditor(needs, route, visit),
  planLink: async (code, needs) => (await import('./courses/courses')).planCourseLink(code, needs),
  openFile: async (file, needs) => (await loadLate(import('./courses/courses'))).openCourseFile(needs, file),
};

function plays({ info }: Setup, levelKind: string): boolean {
  return info.levelKinds.includes(levelKind);
}

function roomsChoice(navigation: Navigation): Choice {
  return { label: 'Rooms', onPress: () => navigation.openPanel('rooms') };
}

/** A course or a room opens in the editor. From a seed, the editor first asks how to start. */
function editChoice(setup: Setup, navigation: Navigation): Choice {
  const { level } = setup;
  const edit = isSeeded(level) ? NEW_DRAFT : '';
  return {
    label: isSeeded(level) ? 'Make a course' : 'Edit',
    onPress: () => navigation.go({ ...gameRoute(setup, level), edit }, { level }),
  };
}
