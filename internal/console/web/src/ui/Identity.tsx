import { useState } from "preact/hooks";
import type { PersonFragment } from "../generated";
import { href } from "../place";
import { Name } from "./Name";

type Props = { id: string; name?: string | null; imageUrl?: string | null; link?: string };

/** A user or an item: its picture, or its initial where that is missing or broken, then its name and id. */
export function Identity({ id, name, imageUrl, link }: Props) {
  const [broken, setBroken] = useState<string>();
  const [initial] = name || id;
  return (
    <div class="identity">
      <span class="picture" aria-hidden="true">
        {initial}
        {imageUrl && imageUrl !== broken && (
          <img src={imageUrl} alt="" loading="lazy" onError={() => setBroken(imageUrl)} />
        )}
      </span>
      <Name of={{ id, name }} link={link} />
    </div>
  );
}

export function UserLink({ user: { id, name, avatarUrl } }: { user: PersonFragment }) {
  return <Identity id={id} name={name} imageUrl={avatarUrl} link={href({ page: "user", id })} />;
}
