/** The places that Classic flies over, and the second at which it reaches each. */
export const CLASSIC_STOPS = [
  { name: 'The sea', second: 0 },
  { name: 'The city', second: 30 },
  { name: 'The mountains', second: 80 },
  { name: 'The night', second: 130 },
];
