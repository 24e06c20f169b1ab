import type { BoardFragment, Period, StretchFragment } from "../generated";
import type { State } from "../leaderboards/State";
import { go, type Place } from "../place";
import { formatHour, fromWallTime, hasPassed, knownZone, shift, toWallTime } from "../time";
import { enumOptions, Field, IdField, Picker } from "../ui/fields";
import { Steps } from "../ui/Pager";
import { onValues } from "../ui/values";
import { latestFrom } from "./shown";

type Props = { board: BoardFragment; place: Place; period: Period; standings?: StretchFragment; state?: State };

/** Chooses the period, its day, week, month, season or window, and the segment. */
export function StandingsPicker({ board, place, period, standings, state }: Props) {
  const to = (change: Partial<Place>): Place => ({ ...place, offset: null, ...change });
  const from = standings && latestFrom(standings, board.timeZone);
  const day = toWallTime(from, board.timeZone).slice(0, 10);

  const apply = onValues((values) => {
    const wanted = values.text("day");
    const hour = formatHour(board.dayStartsAtHour);
    const at = wanted && wanted !== day ? fromWallTime(`${wanted}T${hour}`, board.timeZone) : place.at;
    const segment = values.id("segment");
    // A segment has no teams, so a team that was looked for must not be taken for a user.
    go(to({ at, segment, ...(segment && place.show === "teams" && { show: null, around: null }) }));
  });

  const endsAt = standings?.endsAt;
  const hasEarlier = from && !(board.startsAt && hasPassed(from, board.startsAt));
  const hasLater = endsAt && (state === "Ended" || state === "Final") && !hasPassed(board.endsAt, endsAt);
  return (
    <form class="fields row" onSubmit={apply}>
      <Picker
        label="Period"
        options={enumOptions(board.periods)}
        value={period}
        onPick={(period) => go(to({ period, at: null }))}
      />
      {period !== "ALL_TIME" && (
        <Field
          label={`${period === "ROLLING" ? "Last day" : "Day"} (${knownZone(board.timeZone)})`}
          name="day"
          type="date"
          max="9999-12-30"
          follows={day}
        />
      )}
      <IdField label="Segment" name="segment" placeholder="All" follows={place.segment ?? ""} />
      <button type="submit">Show</button>
      {period !== "ALL_TIME" && (
        <Steps
          label="Earlier and later standings"
          steps={[
            ["Earlier", hasEarlier ? to({ at: shift(from, -1) }) : undefined],
            ["Later", hasLater ? to({ at: endsAt }) : undefined],
            ["Latest", Boolean(place.at) && to({ at: null })],
          ]}
        />
      )}
    </form>
  );
}
