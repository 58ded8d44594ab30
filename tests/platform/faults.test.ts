import { expect, test } from 'vitest';
import { throwSite } from '../../src/platform/faults';

const OURS = 'https://example.com/assets/menu.js:1:20';
const errorWith = (stack, message = 'Oops') => Object.assign(new Error(message), { stack });

test.each([
  ['Chromium', `Error: Oops\n    at JSON.parse (<anonymous>)\n    at read (${OURS})`, true],
  ['Chromium, an injected script', `Error: Oops\n    at <anonymous>:1:7\n    at focus (${OURS})`, false],
  ['Firefox', `read@${OURS}\n`, true],
  ['Firefox, an add-on', `read@moz-extension://1/a.js:3:4\n@${OURS}`, false],
  ['WebKit', `parse@[native code]\nread@${OURS}`, true],
  ['WebKit, an injected script', `read@\nfocus@[native code]\n@${OURS}`, false],
])('an error belongs to the code that threw it: %s', (_, stack, isOurs) => {
  expect(throwSite(errorWith(stack)).includes(OURS)).toBe(isOurs);
});

test('neither a message that names our file nor a thrown object is ours', () => {
  expect(throwSite(errorWith(`Error: ${OURS}\n    at <anonymous>:1:7`, OURS))).not.toContain(OURS);
  expect(throwSite({ code: 1 })).toBeUndefined();
});
