/** Names a finger, as a key's code names a key. */
export function fingerOf({ pointerId }: PointerEvent): string {
  return `finger-${pointerId}`;
}
