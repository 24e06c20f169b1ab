// gqlgen's stock page cannot open with an example, and saves the Authorization header in localStorage.
import { createClient } from "graphql-ws/client";
import { examples } from "./examples";

type Headers = Record<string, unknown>;
type Fetcher = (request: unknown, options?: { headers?: Headers }) => unknown;

/** What the CDN's scripts define, if they arrived. */
type Globals = {
  React: { createElement(component: unknown, properties: object): unknown };
  ReactDOM: { createRoot(element: Element | null): { render(element: unknown): void } };
  GraphiQL?: { createFetcher(options: object): Fetcher };
};

const url = new URL("/graphql", location.href).href;
const retryMs = 1000;
const closeForbidden = 4403;

function say(text: string): void {
  document.getElementById("connection")?.replaceChildren(text);
}

/** GraphiQL's own client gives up after a few tries, and then shows the browser's bare error event. */
function subscriptionClient(headers: Headers | undefined) {
  const client = createClient({
    url: url.replace(/^http/, "ws"),
    connectionParams: headers,
    retryAttempts: Number.POSITIVE_INFINITY,
    shouldRetry: (event) => !(event instanceof CloseEvent && event.code === closeForbidden),
    retryWait: () => new Promise((resume) => setTimeout(resume, retryMs)),
    on: { connected: () => say("") },
  });
  const subscribe: typeof client.subscribe = (operation, sink) => {
    const stopSaying = client.on("closed", () => say("The server does not answer. Reconnecting…"));
    const unsubscribe = client.subscribe(operation, sink);
    return () => {
      stopSaying();
      say("");
      unsubscribe();
    };
  };
  return { subscribe };
}

const { React, ReactDOM, GraphiQL } = window as unknown as Globals;

if (GraphiQL) {
  document.getElementById("editor-styles")?.removeAttribute("media");
  const fetcher: Fetcher = (request, options) => {
    const wsClient = subscriptionClient(options?.headers);
    return GraphiQL.createFetcher({ url, wsClient, enableIncrementalDelivery: false })(request, options);
  };
  ReactDOM.createRoot(document.getElementById("graphiql")).render(
    React.createElement(GraphiQL, {
      fetcher,
      defaultTabs: examples.map((query) => ({ query })),
      shouldPersistHeaders: false,
    }),
  );
}
