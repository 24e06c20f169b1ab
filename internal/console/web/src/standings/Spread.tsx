import { usePolled } from "../api/polling";
import { formatCount, formatNumber } from "../format";
import { href, withOffset } from "../place";
import { GraphQL } from "../ui/GraphQL";
import { showStart } from "../ui/Pager";
import { Progress } from "../ui/Progress";
import { SpreadChart } from "./SpreadChart";
import { cutOffPercents, cutOffPosition, readSample } from "./sample";
import type { Shown } from "./shown";

export function Spread(shown: Shown) {
  const { place, pinned, segment } = shown;
  // It is not read at each live event, as it costs the store some sixty searches.
  const result = usePolled("", () => readSample(shown));
  const { total = 0, points = [], document } = result.data ?? {};

  const cutOffs = cutOffPercents.map((percent) => ({
    label: `Top ${percent}%`,
    point: points.find(({ position }) => position === cutOffPosition(percent, total)),
  }));
  const figures = [{ label: "Best", point: points[0] }, ...cutOffs, { label: "Worst", point: points.at(-1) }];

  return (
    <section class="card" aria-labelledby="spread">
      <div class="heading">
        <h3 id="spread">Spread of scores</h3>
        {result.data && <span class="muted">{formatCount(total, "entry", "entries")}</span>}
      </div>
      <Progress of={result} />
      {points.length > 1 && <SpreadChart points={points} marks={cutOffs} />}
      {points.length > 0 && (
        <table class="figures" aria-label="Cut-offs">
          <thead>
            <tr>
              <th>Cut-off</th>
              <th class="number">Position</th>
              <th class="number">Score</th>
            </tr>
          </thead>
          <tbody>
            {figures.map(({ label, point }) => (
              <tr key={label}>
                <th scope="row">
                  {point ? (
                    <a href={href(withOffset({ ...place, show: null }, point.position - 1))} onClick={goToList}>
                      {label}
                    </a>
                  ) : (
                    label
                  )}
                </th>
                <td class="number muted">{point ? formatNumber(point.position) : "Too few entries"}</td>
                <td class="number score">{point && formatNumber(point.score)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {document && <GraphQL of="this chart" operations={[[document, { ...pinned, segment }]]} />}
    </section>
  );
}

/** On a phone the list is far above the chart. */
function goToList(): void {
  const list = document.getElementById("list");
  list?.focus({ preventScroll: true });
  showStart(list);
}
