import { firstImpassableWall } from '../pilot/course-check';
import { findWayOut } from '../pilot/way-out';

const QUESTIONS = { findWayOut, firstImpassableWall };
export type Questions = typeof QUESTIONS;

addEventListener('message', ({ data }: MessageEvent<{ question: keyof Questions; about: never }>) => {
  postMessage(QUESTIONS[data.question](data.about));
});
