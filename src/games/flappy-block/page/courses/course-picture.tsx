import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { COURSE_LIMITS, gapTop, type Wall } from '../../courses/course';

/** No more can be told apart in a strip. Of a longer course it draws an even sample. */
const MOST_WALLS = 200;
const ROWS = COURSE_LIMITS.row.most + 2;

/** A course in small: a line for each wall, broken at its gap. */
export function CoursePicture({ walls }: { readonly walls: readonly Wall[] }): JSX.Element {
  const count = Math.min(walls.length, MOST_WALLS);
  const path = useMemo(() => {
    const lines = Array.from({ length: count }, (_, index) => {
      const wall = walls[Math.floor((index * walls.length) / count)];
      return `M${index + 0.5} 0V${gapTop(wall)}m0 ${wall.height}V${ROWS}`;
    });
    return lines.join('');
  }, [walls]);
  return (
    <svg class="course-picture" viewBox={`0 0 ${count} ${ROWS}`} preserveAspectRatio="none" aria-hidden="true">
      <path d={path} fill="none" stroke="currentColor" stroke-width={Math.min(0.45, count / 60)} />
    </svg>
  );
}
