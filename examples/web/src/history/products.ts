import type { ViewedFragment } from "../generated";

export const products = [
  "Brass compass",
  "Canvas tent",
  "Enamel mug",
  "Field notebook",
  "Storm lantern",
  "Trail map",
].map((title) => {
  const itemId = title.toLowerCase().replace(" ", "-");
  return { itemId, title, imageUrl: `/avatars/${itemId}.svg` };
});

/** Topmost knows an item's details only if your backend sent them with updateItems. */
export function detailsOf({ itemId, item }: ViewedFragment) {
  const details = item ?? products.find((product) => product.itemId === itemId);
  return { title: details?.title ?? itemId, imageUrl: details?.imageUrl };
}
