import { Fragment } from "preact";

/** Names and their values. One whose value is null or undefined is left out. */
export function Facts({ rows }: { rows: (readonly [string, string | null | undefined])[] }) {
  return (
    <dl>
      {rows
        .filter(([, value]) => value != null)
        .map(([name, value]) => (
          <Fragment key={name}>
            <dt>
              <bdi>{name}</bdi>
            </dt>
            <dd>
              <bdi>{value}</bdi>
            </dd>
          </Fragment>
        ))}
    </dl>
  );
}
