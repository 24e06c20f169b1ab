import type { TypedDocumentString } from "../generated";
import { whileAnswering } from "./health";
import { credentials } from "./key";

export type Document<Data, Variables> = TypedDocumentString<Data, Variables>;

/** Both `data` and `problem` can be set: ranks still arrive when only the profiles fail. */
export type Result<Data> = {
  data?: Data;
  problem?: string;
  /** The problem's error code, if the server gave one. */
  code?: string;
};

type GraphQLError = { message: string; path?: (string | number)[]; extensions?: { code?: string } };
type Reply<Data> = { data?: Data | null; errors?: GraphQLError[] };

export const unanswered = { problem: "The server did not answer." };

/** Whether a write that gave no data may have applied. */
export function isUncertain({ problem, code = "" }: Result<unknown>): boolean {
  return problem === unanswered.problem || ["UNAVAILABLE", "INTERNAL", "REPLY_TOO_LARGE"].includes(code);
}

/** Never rejects: a network failure is the result's problem. */
export async function request<Data, Variables>(
  document: Document<Data, Variables>,
  variables: NoInfer<Variables>,
): Promise<Result<Data>> {
  let reply: Reply<Data>;
  try {
    const response = await fetch("/graphql", {
      method: "POST",
      headers: { "Content-Type": "application/json", ...credentials() },
      body: JSON.stringify({ query: document.toString(), variables }),
      signal: whileAnswering(),
    });
    reply = await response.json();
  } catch {
    return unanswered;
  }

  const { data, errors = [] } = reply;
  const fatal = errors.find((error) => tookTheAnswer(error, data));
  if (fatal) return describe(fatal);
  if (!data) return unanswered;
  return { data, ...(errors[0] && describe(errors[0])) };
}

/**
 * A null that an error left must not be read as "there is none". A missing name or title does no harm,
 * and one damaged leaderboard in a list must not hide the others.
 */
function tookTheAnswer({ path }: GraphQLError, data: unknown): boolean {
  if (!path || !data) return true;
  const isInList = path[0] === "leaderboards" || path[0] === "leaderboardsById";
  const relevant = isInList ? path.slice(0, 1) : path;
  if (relevant.includes("user") || relevant.includes("item")) return false;
  return relevant.reduce<unknown>((value, step) => (value as Record<string, unknown> | null)?.[step], data) == null;
}

function describe({ message, extensions: { code } = {} }: GraphQLError): Result<never> {
  return { problem: code ? `${message} (${code})` : message, code };
}
