import type { JSX } from 'preact';

/** A story file is a picture, an empty line, and the words. */
export function Story({ text }: { readonly text: string }): JSX.Element {
  const [picture, words] = text.trimEnd().split(/\r?\n\r?\n/);
  return (
    <div class="story">
      <pre aria-hidden="true" translate={false}>
        {picture}
      </pre>
      <p>{words}</p>
    </div>
  );
}
