import { element } from "./dom.js";

/**
 * Shows an operation as it is sent, ready to copy.
 * @param {HTMLElement} container
 * @param {import("./api.js").Operation} operation
 */
export function showOperation(container, { query, variables }) {
  container.replaceChildren(
    snippet("Operation", query),
    variables ? snippet("Variables", JSON.stringify(variables, null, 2)) : "",
  );
}

/**
 * @param {string} title
 * @param {string} text
 */
function snippet(title, text) {
  const code = element("pre", { tabIndex: 0 }, ...highlight(text));
  const button = element("button", { type: "button", ariaLive: "polite" }, "Copy");
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = "Copied";
    } catch {
      // Pages served over plain HTTP from another host have no clipboard.
      getSelection()?.selectAllChildren(code);
      button.textContent = "Selected";
    }
  };
  button.onblur = () => button.replaceChildren("Copy");
  return element("figure", { className: "snippet" }, element("figcaption", {}, title, button), code);
}

/** @param {string} text */
function highlight(text) {
  // With one capturing group, split puts the matches at the odd indexes.
  return text
    .split(/(^(?:query|mutation|subscription)\b|\$\w+|"(?:[^"\\]|\\.)*")/)
    .map((part, i) =>
      i % 2 ? element("span", { className: part.startsWith('"') ? "string" : "keyword" }, part) : part,
    );
}
