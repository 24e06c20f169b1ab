import type {
  BoardFragment,
  CreateLeaderboardInput,
  Period,
  ScoreOperator,
  SortOrder,
  TieRule,
  UpdateLeaderboardInput,
  Visibility,
  Weekday,
} from "../generated";
import type { Values } from "../ui/values";

export const operators: Record<ScoreOperator, string> = {
  ADD: "Is added to the total",
  SET: "Replaces the score",
  BEST: "Counts if it is the best",
};

export const tieRules: Record<TieRule, string> = {
  FIRST_TO_REACH: "First to reach: 1, 2, 3, 4",
  SHARED: "Shared: 1, 2, 2, 4",
  DENSE: "Dense: 1, 2, 2, 3",
};

/** From the fewest readers to the most. */
export const visibilities: Record<Visibility, string> = {
  RESTRICTED: "Users whose token lists it",
  SIGNED_IN: "Any signed-in user",
  PUBLIC: "Anyone",
};

/** A limit that was not edited stays as it is stored, since the server takes all three or none. */
function changeable(values: Values, zone: string, stored?: BoardFragment["limits"]) {
  const limit = (name: "min" | "max" | "perMinute") =>
    values.edited(name) ? values.number(name) : (stored?.[name] ?? null);
  const limits = { min: limit("min"), max: limit("max"), perMinute: limit("perMinute") };
  return {
    name: values.text("name"),
    startsAt: values.instant("startsAt", zone),
    endsAt: values.instant("endsAt", zone),
    finalAfterSeconds: values.seconds("finalAfterSeconds"),
    retentionSeconds: values.seconds("retentionSeconds"),
    visibility: values.choice<Visibility>("visibility"),
    cacheSeconds: values.number("cacheSeconds"),
    clientWrites: values.checked("clientWrites"),
    rankMovement: values.checked("rankMovement"),
    limits: Object.values(limits).some((limit) => limit !== null) ? limits : null,
  };
}

export function creation(values: Values): CreateLeaderboardInput {
  const timeZone = values.id("timeZone");
  const orders = values.all("tiebreakerOrder") as SortOrder[];
  const tiers = values.ids("tiers");
  const count = (name: string) => values.number(name) ?? 0;
  return {
    id: values.id("id"),
    operator: values.choice("operator"),
    order: values.choice<SortOrder>("order"),
    ties: values.choice<TieRule>("ties"),
    tiebreakers: values
      .all("tiebreaker")
      .map((name, index) => ({ name: name.trim(), order: orders[index] ?? "HIGHEST_FIRST" }))
      .filter(({ name }) => name),
    periods: [...new Set(values.all("period") as Period[])],
    timeZone,
    dayStartsAtHour: count("dayStartsAtHour"),
    weekStartsOn: values.choice<Weekday>("weekStartsOn"),
    seasonDays: values.number("seasonDays"),
    rollingDays: values.number("rollingDays"),
    teamPrefix: values.id("teamPrefix") || null,
    ...changeable(values, timeZone),
    league: tiers.length ? { tiers, size: count("size"), promote: count("promote"), demote: count("demote") } : null,
  };
}

/** Holds only what was edited, so that it undoes nothing that another operator has changed meanwhile. */
export function update(values: Values, stored: BoardFragment): UpdateLeaderboardInput {
  const { limits, ...others } = changeable(values, stored.timeZone, stored.limits);
  return {
    id: stored.id,
    ...Object.fromEntries(Object.entries(others).filter(([name]) => values.edited(name))),
    limits: ["min", "max", "perMinute"].some((name) => values.edited(name)) ? limits : undefined,
  };
}
