import { useSearchParams } from "wouter";
import type { Period } from "../generated";
import { Ranking } from "../scores/Ranking";

// Only a backend can put an entry in a segment, by sending `segments: ["country:DE"]` with its score.
const countries = ["BR", "DE", "JP", "KE", "US"];
const countryNames = new Intl.DisplayNames("en", { type: "region" });

type Props = { id: string; period?: Period; title: string };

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
      <Ranking {...props} segment={country && `country:${country}`} />
    </section>
  );
}
