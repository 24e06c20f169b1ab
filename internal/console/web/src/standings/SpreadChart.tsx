import { formatNumber } from "../format";
import type { Point } from "./sample";

const width = 320;
const height = 190;
const characterWidth = 6.7;

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 }).format;

type Props = { points: Point[]; marks: { label: string; point?: Point }[] };

/** Score by position. The positions are on a logarithmic axis, so that the few best stay apart among a million. */
export function SpreadChart({ points, marks }: Props) {
  const scores = points.map(({ score }) => score);
  const lowest = Math.min(...scores);
  const highest = Math.max(...scores);
  const last = points.at(-1)?.position ?? 1;

  const scoreTicks = [...new Set([lowest, (lowest + highest) / 2, highest])];
  const formatScore = new Set(scoreTicks.map(compact)).size === scoreTicks.length ? compact : formatNumber;
  const labelWidth = characterWidth * Math.max(...scoreTicks.map((score) => formatScore(score).length));
  const plot = { left: labelWidth + 10, right: width - 12, top: 20, bottom: height - 36 };

  const x = (position: number) => plot.left + ((plot.right - plot.left) * Math.log(position)) / Math.log(last);
  const y = (score: number) => {
    const share = highest === lowest ? 0.5 : (score - lowest) / (highest - lowest);
    return plot.bottom - (plot.bottom - plot.top) * share;
  };
  const line = points.map(({ position, score }) => `${x(position)},${y(score)}`).join(" ");
  const positionTicks = Array.from({ length: String(last).length }, (_, power) => 10 ** power);

  return (
    <svg class="chart" viewBox={`0 0 ${width} ${height}`} role="img">
      <title>{`Scores between ${formatNumber(lowest)} and ${formatNumber(highest)}, by position`}</title>
      {scoreTicks.map((score) => (
        <g key={score}>
          <line class="grid" x1={plot.left} x2={plot.right} y1={y(score)} y2={y(score)} />
          <text x={plot.left - 7} y={y(score) + 3.5} text-anchor="end">
            {formatScore(score)}
          </text>
        </g>
      ))}
      {positionTicks.map((position) => (
        <text key={position} x={x(position)} y={plot.bottom + 16} text-anchor="middle">
          {compact(position)}
        </text>
      ))}
      <text x={(plot.left + plot.right) / 2} y={height - 4} text-anchor="middle">
        Position, on a logarithmic scale
      </text>
      <polygon class="area" points={`${plot.left},${plot.bottom} ${line} ${plot.right},${plot.bottom}`} />
      <polyline class="curve" points={line} />
      {marks.map(
        ({ label, point }) =>
          point && (
            <g key={label} transform={`translate(${x(point.position)})`}>
              <line class="mark" y1={plot.top - 4} y2={plot.bottom} />
              <circle cy={y(point.score)} r={3.5} />
              <text y={plot.top - 9} text-anchor="middle">
                {label.replace("Top ", "")}
              </text>
            </g>
          ),
      )}
    </svg>
  );
}
