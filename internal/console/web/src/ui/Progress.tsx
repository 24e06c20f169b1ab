import { outage } from "../api/health";
import type { Result } from "../api/request";

/** Says why a view has no data, or may lack some. An outage has one banner for the whole page. */
export function Progress({ of: { data, problem } }: { of: Result<unknown> }) {
  return (
    <>
      <p class="error" role="alert">
        {!outage.value && problem}
      </p>
      {!data && (!problem || outage.value) && <p class="empty">Loading…</p>}
    </>
  );
}

export function Live({ when }: { when: boolean }) {
  return <span class={when ? "badge good" : "badge"}>{when ? "Live" : "Connecting"}</span>;
}
