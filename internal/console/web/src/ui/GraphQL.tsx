import { useRef, useState } from "preact/hooks";

/** A document and its variables, if they are known. */
export type Operation = readonly [{ toString(): string }, unknown];

/** Shows operations as they are sent, ready to copy. */
export function GraphQL({ of, operations }: { of: string; operations: Operation[] }) {
  return (
    <details class="graphql">
      <summary>GraphQL for {of}</summary>
      {operations.map(([document, variables], index) => (
        <div key={index}>
          <Snippet title="Operation" text={document.toString().trim()} />
          {variables !== undefined && <Snippet title="Variables" text={JSON.stringify(variables, null, 2)} />}
        </div>
      ))}
    </details>
  );
}

function Snippet({ title, text }: { title: string; text: string }) {
  const code = useRef<HTMLPreElement>(null);
  const [label, setLabel] = useState("Copy");

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setLabel("Copied");
    } catch {
      // Pages served over plain HTTP from another host have no clipboard.
      if (code.current) getSelection()?.selectAllChildren(code.current);
      setLabel("Selected");
    }
  }

  return (
    <figure class="snippet">
      <figcaption>
        {title}
        <button type="button" aria-live="polite" onClick={copy} onBlur={() => setLabel("Copy")}>
          {label}
        </button>
      </figcaption>
      <pre ref={code}>{highlight(text)}</pre>
    </figure>
  );
}

function highlight(text: string) {
  // With one capturing group, split puts the matches at the odd indexes.
  return text.split(/(\b(?:query|mutation|subscription|fragment)(?= \w)|\$\w+|"(?:[^"\\]|\\.)*")/).map((part, index) =>
    index % 2 ? (
      <span key={index} class={part.startsWith('"') ? "string" : "keyword"}>
        {part}
      </span>
    ) : (
      part
    ),
  );
}
