import type { ComponentChild } from 'preact';
import { type Course, courseId } from '../../courses/course';
import { ROOM_COUNT } from '../../games/catalog';
import { roomSetup } from '../../games/flappy-block/rooms';
import { chooseFile } from '../../platform/files';
import { CoursesPanel } from '../../ui/panels/courses-panel';
import { RoomsPanel } from '../../ui/panels/rooms-panel';
import type { Arcade } from '../arcade';
import { firstUnfinishedRoom } from '../game/room-levels';
import { COURSE_MODE, openCourse, playCourse } from '../open-file';
import { saveCourse } from '../sharing';

export function coursesView(arcade: Arcade): () => ComponentChild {
  const { shell } = arcade;
  let courses: readonly Course[] = [];
  arcade
    .ask((store) => store.courses(), [...arcade.openedCourses.values()])
    .then((stored) => {
      courses = stored;
      shell.host.refresh();
    });
  return () => (
    <CoursesPanel
      courses={courses}
      onOpen={() => chooseFile((file) => shell.attempt(() => openCourse(arcade, file)))}
      onSaveLevel={() =>
        saveCourse(arcade.stage.setup?.game === COURSE_MODE.game ? arcade.stage.setup : { seed: arcade.freshSeed() })
      }
      onPlay={(course) => playCourse(arcade, course)}
      onSave={(course) => saveCourse({ course, seed: 0 })}
      onRanking={(course) =>
        shell.host.openPanel('ranking', {
          ...COURSE_MODE,
          speed: shell.settings.speed,
          courseId: courseId(course),
          room: null,
        })
      }
      onClose={() => shell.host.closePanel()}
    />
  );
}

export function roomsView(arcade: Arcade): () => ComponentChild {
  const { host } = arcade.shell;
  const names = Array.from({ length: ROOM_COUNT }, (_, index) => roomSetup(index + 1).course?.name ?? '');
  // Where progress can't be kept, no room is locked.
  let stars: readonly number[] | null = [];
  arcade
    .ask<number[] | null>((store) => store.stars(), null)
    .then((stored) => {
      stars = stored;
      host.refresh();
    });
  const isOpen = (index: number): boolean => !stars || index < firstUnfinishedRoom(stars) || stars[index] > 0;
  return () => (
    <RoomsPanel
      rooms={names.map((name, index) => ({ name, stars: stars?.[index] ?? 0, isOpen: isOpen(index) }))}
      onPlay={(room) => host.go({ kind: 'game', game: 'flappy-block', mode: 'escape', room })}
      onClose={() => host.closePanel()}
    />
  );
}
