import { formatId, type Named } from "../format";

/** A name with its id below, or the id alone. Neither is ever cut short. */
export function Name({ of: { id, name }, link }: { of: Named; link?: string }) {
  const title = <bdi class={name ? "name" : "bare-id"}>{name || formatId(id)}</bdi>;
  return (
    <div>
      {link ? <a href={link}>{title}</a> : title}
      {name && <bdi class="id">{formatId(id)}</bdi>}
    </div>
  );
}
