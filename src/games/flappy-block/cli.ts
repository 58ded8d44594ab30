import type { GameCli, ReadFile } from '../../page/catalog/game-cli';
import { COURSE_LIMITS, type Course } from './courses/course';
import { encodeCourse } from './courses/course-code';
import { courseLevel } from './courses/course-levels';
import { readCourse } from './courses/read-course';

export const CLI: GameCli = {
  levelOptions: [
    { kind: 'room', value: 'N', help: 'A room of Escape (default: 1)' },
    {
      kind: 'course',
      value: 'FILE',
      help: 'A course for Flappy Block',
      readLevel: async (path, readFile) => courseLevel(await readCourseFile(path, readFile)),
    },
  ],

  addCommands(cli, readFile) {
    cli
      .command('course <file>', 'Read a course and print it as JSON')
      .option('--link', 'Print the code for a #course= link instead')
      .action(async (path: string, { link }: { link?: boolean }) => {
        const course = await readCourseFile(path, readFile);
        console.log(link ? encodeCourse(course) : JSON.stringify(course, null, 2));
      });
  },
};

function readCourseFile(path: string, readFile: ReadFile): Promise<Course> {
  return readFile(path, COURSE_LIMITS.bytes, (bytes) => readCourse(bytes, path));
}
