import { CombinedGraphQLErrors } from "@apollo/client";

/** Topmost's error code. A request that got no answer counts as UNAVAILABLE. */
export function codeOf(error: unknown): string {
  if (!CombinedGraphQLErrors.is(error)) return "UNAVAILABLE";
  return String(error.errors[0]?.extensions?.code);
}

/** Whether the same request may succeed later. */
export function isPassing(error: unknown) {
  return ["UNAVAILABLE", "RATE_LIMITED", "INTERNAL"].includes(codeOf(error));
}

/** Words for the user. The server's messages are for developers. */
export function explain(error: unknown) {
  switch (codeOf(error)) {
    case "UNAVAILABLE":
      return "No answer came. It is safe to try again.";
    case "RATE_LIMITED":
    case "SCORE_LIMITED":
      return "That was too fast. Try again in a minute.";
    case "LEADERBOARD_CLOSED":
      return "Points cannot be earned at the moment.";
    case "FORBIDDEN":
      return "Your account may not do that.";
    default:
      return "Something went wrong. Try again later.";
  }
}
