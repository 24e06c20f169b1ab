import type { ComponentChildren } from "preact";
import { formatNumber } from "../format";
import { href, type Place, withOffset } from "../place";

type Step = readonly [text: string, to: Place | undefined | false];

export function Steps({ label, steps, children }: { label: string; steps: Step[]; children?: ComponentChildren }) {
  if (!steps.some(([, to]) => to)) return null;
  return (
    <nav class="steps" aria-label={label}>
      {children}
      {steps.map(([text, to]) => (
        <a key={text} class="button small" href={to ? href(to) : undefined}>
          {text}
        </a>
      ))}
    </nav>
  );
}

type OffsetProps = {
  place: Place;
  offset: number;
  /** The rows of a page. */
  size: number;
  /** The rows that show, if they are no page. */
  count?: number;
  total: number;
};

export function OffsetPager({ place, offset, size, count = size, total }: OffsetProps) {
  const lastPage = Math.max(0, Math.ceil(total / size) - 1) * size;
  const isLast = offset + count >= total;
  return (
    <Steps
      label="Pages"
      steps={[
        ["First", offset > 0 && withOffset(place, 0)],
        ["Previous", offset > 0 && withOffset(place, Math.min(offset - size, lastPage))],
        ["Next", !isLast && withOffset(place, offset + count)],
        ["Last", !isLast && withOffset(place, lastPage)],
      ]}
    >
      {offset < total && (
        <span class="muted">
          {formatNumber(offset + 1)}–{formatNumber(Math.min(offset + count, total))} of {formatNumber(total)}
        </span>
      )}
    </Steps>
  );
}

type PageInfo = { hasNextPage: boolean; endCursor: string | null };

/** For lists that page only forward. The browser's Back is their way to the page before. */
export function CursorPager({ place, pageInfo }: { place: Place; pageInfo?: PageInfo }) {
  return (
    <Steps
      label="Pages"
      steps={[
        ["First", Boolean(place.after) && { ...place, after: null }],
        ["Next", pageInfo?.hasNextPage && { ...place, after: pageInfo.endCursor }],
      ]}
    />
  );
}
