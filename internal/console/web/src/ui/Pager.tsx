import type { ComponentChildren } from "preact";
import { formatNumber } from "../format";
import { href, type Place, withOffset } from "../place";

type Step = readonly [text: string, to: Place | undefined | false];

type StepsProps = { label: string; steps: Step[]; onStep?: (link: HTMLElement) => void; children?: ComponentChildren };

export function Steps({ label, steps, onStep, children }: StepsProps) {
  if (!steps.some(([, to]) => to)) return null;
  return (
    <nav class="steps" aria-label={label}>
      {children}
      {steps.map(([text, to]) => (
        <a
          key={text}
          class="button small"
          href={to ? href(to) : undefined}
          // It keeps the focus when it has led to the last page.
          tabIndex={to ? 0 : -1}
          onClick={(event) => to && onStep?.(event.currentTarget)}
        >
          {text}
        </a>
      ))}
    </nav>
  );
}

/** Steps through the list in its card. Each page opens at its first row. */
export function Pages(props: Omit<StepsProps, "label">) {
  const toFirstRow = (link: HTMLElement) => showStart(link.closest(".card")?.querySelector("h4, table, ol"));
  return <Steps label="Pages" onStep={toFirstRow} {...props} />;
}

/** Scrolls to the start of a list, unless that is well in view. */
export function showStart(list?: Element | null): void {
  const top = list?.getBoundingClientRect().top ?? 0;
  if (top < innerHeight * 0.1 || top > innerHeight * 0.7) list?.scrollIntoView();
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
    <Pages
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
    </Pages>
  );
}

type PageInfo = { hasNextPage: boolean; endCursor: string | null };

/** For lists that page only forward. The browser's Back is their way to the page before. */
export function CursorPager({ place, pageInfo }: { place: Place; pageInfo?: PageInfo }) {
  return (
    <Pages
      steps={[
        ["First", Boolean(place.after) && { ...place, after: null }],
        ["Next", pageInfo?.hasNextPage && { ...place, after: pageInfo.endCursor }],
      ]}
    />
  );
}
