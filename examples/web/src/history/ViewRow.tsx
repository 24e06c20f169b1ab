import { useMutation } from "@apollo/client/react";
import { RemoveViewDocument, type ViewedFragment } from "../generated";
import { Button } from "../ui/Button";
import { Picture } from "../ui/Picture";
import { productOf } from "./products";

const dateTime = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function ViewRow({ userId, view }: { userId: string; view: ViewedFragment }) {
  const { itemId, title, imageUrl } = productOf(view);
  const [remove] = useMutation(RemoveViewDocument, { variables: { userId, itemId } });
  return (
    <li>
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
