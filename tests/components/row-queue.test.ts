import { getAllEntities } from 'bitecs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { dropOldest, dropWhere, enqueue, nodesOf } from '../../src/components/row-queue';
import { createEntity } from '../../src/components/world/entities';
import { NOBODY } from '../../src/components/world/world';
import { bareWorld } from '../support/sandbox';

const MOST_STEPS = 60;
const steps = fc.array(
  fc.record({
    action: fc.constantFrom('add', 'add', 'add', 'drop oldest', 'drop some'),
    which: fc.nat(1),
    picks: fc.nat(255),
  }),
  { maxLength: MOST_STEPS, size: 'max' },
);

it('two RowQueues in one world behave as two arrays, with no leaked node or dangling link', () => {
  fc.assert(
    fc.property(steps, (script) => {
      const world = bareWorld({ capacity: MOST_STEPS + 3 });
      const { RowQueue, RowNode } = world.components;
      const queues = [createEntity(world, { RowQueue: {} }), createEntity(world, { RowQueue: {} })];
      const models: string[][] = [[], []];

      script.forEach(({ action, which, picks }, step) => {
        const isPicked = (data: string) => ((picks >> (Number(data) % 8)) & 1) === 1;
        if (action === 'add') {
          enqueue(world, queues[which], createEntity(world, { RowNode: { data: String(step) } }));
          models[which].push(String(step));
        } else if (action === 'drop oldest') {
          dropOldest(world, queues[which]);
          models[which].shift();
        } else {
          dropWhere(world, queues[which], (_, node) => isPicked(RowNode.data[node]));
          models[which] = models[which].filter((data) => !isPicked(data));
        }

        const lists = queues.map((queue) => nodesOf(world, queue));
        expect({
          data: lists.map((nodes) => nodes.map((node) => RowNode.data[node])),
          owners: queues.map((queue) => [RowQueue.head[queue], RowQueue.tail[queue], RowQueue.length[queue]]),
          living: [...getAllEntities(world)].sort(),
          // Over the whole column, so that a dead node's link would show too.
          linked: [...RowNode.next].filter((next) => next !== NOBODY).sort(),
        }).toEqual({
          data: models,
          owners: lists.map((nodes) => [nodes[0] ?? NOBODY, nodes.at(-1) ?? NOBODY, nodes.length]),
          living: [...queues, ...lists.flat()].sort(),
          linked: lists.flatMap((nodes) => nodes.slice(1)).sort(),
        });
      });
    }),
    { numRuns: 60 },
  );
});
