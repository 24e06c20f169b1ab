import type { CohortFragment } from "../generated";
import { Rows } from "../scores/Rows";

export function Cohort({ cohort: { entries, promotedCount, demotedCount } }: { cohort: CohortFragment }) {
  const firstDemoted = entries.length - demotedCount;
  const zones = [
    { title: "Going up", className: "up", rows: entries.slice(0, promotedCount) },
    { title: "Staying", className: "level", rows: entries.slice(promotedCount, firstDemoted) },
    { title: "Going down", className: "down", rows: entries.slice(firstDemoted) },
  ].filter(({ rows }) => rows.length > 0);

  return (
    <div className="card">
      {zones.map(({ title, className, rows }) => (
        <section key={title} className={`zone ${className}`}>
          <h2>{title}</h2>
          <Rows label={title} rows={rows} />
        </section>
      ))}
    </div>
  );
}
