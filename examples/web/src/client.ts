import { ApolloClient, ApolloLink, HttpLink, InMemoryCache } from "@apollo/client";
import { GraphQLWsLink } from "@apollo/client/link/subscriptions";
import { relayStylePagination } from "@apollo/client/utilities";
import { createClient } from "graphql-ws";

export const serverUrl: string = import.meta.env.VITE_TOPMOST_URL ?? "http://127.0.0.1:8080";

const typePolicies = {
  // A list of entries is one moment: replace it whole.
  Standings: {
    fields: { top: { merge: false }, around: { merge: false }, among: { merge: false } },
  },
  History: {
    fields: { views: relayStylePagination(["since", "until", "except"]) },
  },
};

/** Make one client for each sign-in, so that no user sees another's cache or socket. */
export function createApollo(token?: string) {
  const uri = new URL("/graphql", serverUrl).href;
  const headers: Record<string, string> = token ? { Authorization: `Bearer ${token}` } : {};
  const socket = createClient({
    url: uri.replace(/^http/, "ws"),
    connectionParams: headers,
    retryAttempts: Number.POSITIVE_INFINITY,
    retryWait: () => new Promise((resume) => setTimeout(resume, 1000 + Math.random() * 2000)),
    // 4403 refuses the token, and waiting will not mend that.
    shouldRetry: (event) => !(event instanceof CloseEvent && event.code === 4403),
  });
  return new ApolloClient({
    cache: new InMemoryCache({ typePolicies }),
    link: ApolloLink.split(
      ({ operationType }) => operationType === "subscription",
      new GraphQLWsLink(socket),
      new HttpLink({ uri, headers }),
    ),
  });
}
