import { key } from "./api/key";
import { useRights } from "./api/rights";
import { href, place } from "./place";

export function Header() {
  const { keyName } = useRights();
  const { page } = place.value;
  return (
    <header>
      <h1>
        <img src="/console/icon.svg" alt="" width={28} height={28} />
        Topmost
      </h1>
      {keyName && (
        <nav id="views" class="tabs" aria-label="Views">
          <a href={href({ page: "leaderboards" })} aria-current={page !== "user" && page !== "lists"}>
            Leaderboards
          </a>
          <a href={href({ page: "user" })} aria-current={page === "user"}>
            Users
          </a>
          <a href={href({ page: "lists" })} aria-current={page === "lists"}>
            History lists
          </a>
        </nav>
      )}
      <nav id="tools" class="tabs" aria-label="Tools">
        <a href="/playground">Playground</a>
        <a href="/schema.graphqls">Schema</a>
      </nav>
      {keyName && key.value && (
        <div id="key">
          <bdi class="muted">{keyName}</bdi>
          <button type="button" class="small" onClick={() => location.reload()}>
            Forget key
          </button>
        </div>
      )}
    </header>
  );
}
