import { ApolloClient, ApolloLink, HttpLink, InMemoryCache } from "@apollo/client";
import { ErrorLink } from "@apollo/client/link/error";
import { GraphQLWsLink } from "@apollo/client/link/subscriptions";
import { createClient } from "graphql-ws";
import { codeOf } from "./errors";

export const serverUrl: string = import.meta.env.VITE_TOPMOST_URL ?? "http://127.0.0.1:8080";

const endpoint = new URL("/graphql", serverUrl).href;
const requestTimeoutMs = 10_000;
const socketTimeoutMs = 4000;
const tokenRefusedCloseCode = 4403;

/** Make one client for each token. `onRefused` is called when that token is no longer good. */
export function createApollo(token?: string, onRefused = () => {}) {
  const headers: Record<string, string> = token ? { Authorization: `Bearer ${token}` } : {};
  return new ApolloClient({
    link: ApolloLink.from([
      new ErrorLink(({ error }) => {
        if (codeOf(error) === "UNAUTHENTICATED") onRefused();
      }),
      ApolloLink.split(
        ({ operationType }) => operationType === "subscription",
        new GraphQLWsLink(createSocket(headers, onRefused)),
        new HttpLink({ uri: endpoint, headers, fetch: fetchWithTimeout }),
      ),
    ]),
    // Each event of a subscription is the whole state, so there is nothing to cache or merge.
    cache: new InMemoryCache(),
    // A subscription that joined an equal one would miss its first event.
    queryDeduplication: false,
  });
}

const fetchWithTimeout: typeof fetch = (url, init) =>
  fetch(url, { ...init, signal: AbortSignal.timeout(requestTimeoutMs) });

function createSocket(headers: Record<string, string>, onRefused: () => void) {
  let silence: ReturnType<typeof setTimeout> | undefined;
  const socket = createClient({
    url: endpoint.replace(/^http/, "ws"),
    connectionParams: headers,
    // useLive does the retrying, since it has to tell the user.
    retryAttempts: 0,
    // Going from page to page keeps the socket.
    lazyCloseTimeout: 1000,
    // A lost network closes no socket. Only an unanswered ping shows it.
    keepAlive: socketTimeoutMs,
    connectionAckWaitTimeout: socketTimeoutMs,
    on: {
      ping(received) {
        if (!received) silence = setTimeout(() => socket.terminate(), socketTimeoutMs);
      },
      pong(received) {
        if (received) clearTimeout(silence);
      },
      closed(event) {
        clearTimeout(silence);
        if (event instanceof CloseEvent && event.code === tokenRefusedCloseCode) onRefused();
      },
    },
  });
  return socket;
}
