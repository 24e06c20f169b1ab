import { CombinedGraphQLErrors, type ErrorLike } from "@apollo/client";
import { serverUrl } from "./client";

export function Problem({ error }: { error: ErrorLike | undefined }) {
  if (!error) return null;
  return (
    <p role="alert" className="problem">
      {explain(error)}
    </p>
  );
}

function explain(error: ErrorLike) {
  if (!CombinedGraphQLErrors.is(error)) return `The request to ${serverUrl} failed: ${error.message}`;
  switch (error.errors[0]?.extensions?.code) {
    case "UNAUTHENTICATED":
      return "Your token is missing, wrong or expired. Sign in again.";
    case "LEADERBOARD_CLOSED":
      return "The campaign is not taking scores.";
    default:
      return error.message;
  }
}
