import type { ViewedFragment } from "../generated";

export type Product = { itemId: string; title: string; imageUrl?: string | null; viewers?: number };

/** A view, or a popular item. */
type Row = Pick<ViewedFragment, "itemId" | "item"> & { viewers?: number };

const colours = "Amber Cobalt Crimson Golden Indigo Jade Lilac Onyx Rusty Silver Teal".split(" ");
const goods = "Lamp Kettle Backpack Notebook Blanket Mug Bicycle".split(" ");

/** Stands in for your catalogue. These are the items of `topmost --demo`. */
export const products: Product[] = Array.from({ length: 45 }, (_, i) => ({
  itemId: `p${i + 1}`,
  title: `${colours[i % colours.length]} ${goods[i % goods.length]}`,
  imageUrl: `/avatars/p${i + 1}.svg`,
}));

/** Topmost knows an item's details only from updateItems or --item-url. */
export function productOf({ itemId, item, viewers }: Row): Product {
  return { itemId, title: item?.title ?? itemId, imageUrl: item?.imageUrl, viewers };
}
