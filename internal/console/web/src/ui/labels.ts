import { formatDuration } from "../time";

/** Puts the server's refusal in a form's words: its labels for the API's names, and its units for seconds. */
export function inWordsOf(form: HTMLFormElement, problem: string): string {
  const labelOf = (name: string) => form.querySelector<HTMLInputElement>(`[name="${name}"]`)?.labels?.[0]?.textContent;
  const [, name = "", reason = ""] = problem.match(/^(?:\w+\.)*(\w+): (.*)/s) ?? [];
  const label = labelOf(name);
  if (!label) return problem;

  // What is in quotes is the operator's own text.
  const worded = reason.replace(/"[^"]*"|\b[a-z]+[A-Z]\w*|\bmin\b/g, (word) => {
    const other = !word.startsWith('"') && labelOf(word);
    return other ? `“${other.trim()}”` : word;
  });
  const isDuration = form.elements.namedItem(`${name}Unit`);
  const inUnits = isDuration ? worded.replace(/(?<=\bis )\d+/g, (seconds) => formatDuration(Number(seconds))) : worded;
  return `${label.trim()}: ${inUnits}`;
}
