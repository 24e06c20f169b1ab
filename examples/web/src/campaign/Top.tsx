import { useSearchParams } from "wouter";
import { useLive } from "../api/useLive";
import { type Period, TopDocument } from "../generated";
import { Rows } from "../scores/Rows";
import { useSession } from "../session/session";

// Only a backend can put an entry in a segment, by sending `segments: ["country:DE"]` with its score.
const countries = ["BR", "DE", "JP", "KE", "US"];
const countryNames = new Intl.DisplayNames("en", { type: "region" });

type Props = { id: string; period: Period; title: string };

export function Top(props: Props) {
  const [search, setSearch] = useSearchParams();
  const country = countries.find((code) => code === search.get("country"));
  const choose = (code: string) => setSearch(code ? { country: code } : {});

  return (
    <section className="card">
      <div className="spread">
        <h2>{props.title}</h2>
        <select aria-label="Country" value={country ?? ""} onChange={(event) => choose(event.target.value)}>
          <option value="">All countries</option>
          {countries.map((code) => (
            <option key={code} value={code}>
              {countryNames.of(code)}
            </option>
          ))}
        </select>
      </div>
      {/* The key drops the last ranking at once, so that it never shows under another's name. */}
      <Ranking key={`${props.period} ${country}`} {...props} segment={country && `country:${country}`} />
    </section>
  );
}

function Ranking({ id, period, title, segment }: Props & { segment?: string }) {
  const viewerId = useSession().account?.userId;
  const standings = useLive(TopDocument, { id, period, segment, viewerId }).data?.standings;
  if (!standings) return <p className="empty">Loading…</p>;
  return (
    <>
      <small>{standings.totalCount.toLocaleString()} taking part</small>
      <Rows label={title} rows={standings.top} />
    </>
  );
}
