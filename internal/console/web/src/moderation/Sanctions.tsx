import type { SanctionsFragment } from "../generated";
import { formatTime } from "../time";

export function Sanctions({ of, zone }: { of: SanctionsFragment; zone: string }) {
  const sanctions = [
    ["Banned", "bad", of.ban],
    ["Hidden", "warning", of.hiding],
  ] as const;
  return sanctions.map(
    ([name, tone, sanction]) =>
      sanction && (
        <p key={name} class="sanction">
          <span class={`badge ${tone}`}>{name}</span> <bdi>{sanction.reason}</bdi>{" "}
          <span class="muted">
            {sanction.by && <bdi>by {sanction.by}, </bdi>}
            {sanction.at && formatTime(sanction.at, zone)}
          </span>
        </p>
      ),
  );
}
