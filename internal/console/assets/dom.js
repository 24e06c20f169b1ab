/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof (type ?? HTMLElement))) throw new Error(`The page has no fitting #${id}`);
  return /** @type {T} */ (element);
}

/**
 * Strings among the children become text nodes, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const created = Object.assign(document.createElement(tag), properties);
  created.append(...children);
  return created;
}

/**
 * @param {HTMLElement} form
 * @param {() => void} listener
 */
export function onSubmit(form, listener) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    listener();
  });
}

/**
 * A user or an item: its picture, or its initial where that is missing or broken, then its name and id.
 * @param {string} id
 * @param {string | null | undefined} name
 * @param {string | null | undefined} imageUrl
 */
export function identity(id, name, imageUrl) {
  const [initial = ""] = name || id;
  const picture = element("span", { className: "picture", ariaHidden: "true" }, initial);
  if (imageUrl) {
    const image = element("img", { src: imageUrl, alt: "", loading: "lazy" });
    image.onerror = () => image.remove();
    picture.append(image);
  }
  return element(
    "div",
    { className: "identity" },
    picture,
    element("bdi", { className: "name" }, name || id),
    name ? element("bdi", { className: "id" }, id) : "",
  );
}
