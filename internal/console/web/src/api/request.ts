import type { TypedDocumentString } from "../generated";
import { whileAnswering } from "./health";
import { credentials } from "./key";

export type Document<Data, Variables> = TypedDocumentString<Data, Variables>;

/** Both `data` and `problem` can be set: ranks still arrive when only the profiles fail. */
export type Result<Data> = {
  data?: Data;
  problem?: string;
  /** A write may have applied, though there is no data to say so. */
  uncertain?: boolean;
};

type GraphQLError = { message: string; path?: (string | number)[]; extensions?: { code?: string } };
type Reply<Data> = { data?: Data | null; errors?: GraphQLError[] };

export const unanswered = { problem: "The server did not answer.", uncertain: true };

const uncertainCodes = ["UNAVAILABLE", "INTERNAL", "REPLY_TOO_LARGE"];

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
  if (fatal) return { problem: describe(fatal), uncertain: uncertainCodes.includes(fatal.extensions?.code ?? "") };
  if (!data) return unanswered;
  return { data, problem: errors[0] && describe(errors[0]) };
}

/** A null that an error left must not be read as "there is none". A missing name or title does no harm. */
function tookTheAnswer({ path }: GraphQLError, data: unknown): boolean {
  if (!path) return true;
  if (path.includes("user") || path.includes("item")) return !data;
  return path.reduce((value, step) => (value as Record<string, unknown> | null)?.[step], data) == null;
}

function describe({ message, extensions }: GraphQLError): string {
  return extensions?.code ? `${message} (${extensions.code})` : message;
}
