import { finish, type World } from '../components/world';

/** Gives each thing touched its effect, then ends the run if the score has won or lost it. */
export function score(world: World): void {
  const { Glyphs } = world.components;
  const { effects, winAt, loseAt } = world.rules;
  for (const contact of world.contacts) effects[Glyphs.kind[contact.entity]](world, contact);
  if (winAt !== undefined && world.score >= winAt) finish(world, 'won');
  if (loseAt !== undefined && world.score <= loseAt) finish(world, 'lost');
}
