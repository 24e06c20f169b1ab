import { useMutation } from "@apollo/client/react";
import { useState } from "react";
import { RemoveViewDocument, type ViewedFragment } from "../generated";
import { Button } from "../ui/Button";
import { Picture } from "../ui/Picture";
import { productOf } from "./products";

const dateTime = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function ViewRow({ userId, view }: { userId: string; view: ViewedFragment }) {
  const { itemId, title, imageUrl } = productOf(view);
  const [removeView] = useMutation(RemoveViewDocument, { variables: { userId, itemId } });
  // The row goes at once, so that a quick next tap meets the next row.
  const [gone, setGone] = useState(false);

  async function remove() {
    setGone(true);
    await removeView().catch((error) => {
      setGone(false);
      throw error;
    });
  }

  return (
    <li hidden={gone}>
      <Picture url={imageUrl} />
      <span className="name">
        {title}
        <time dateTime={view.viewedAt}>{dateTime.format(new Date(view.viewedAt))}</time>
      </span>
      <Button aria-label={`Remove ${title}`} onPress={remove}>
        Remove
      </Button>
    </li>
  );
}
