// gqlgen's stock page cannot open with an example, and saves the Authorization header in localStorage.
import { createClient } from "graphql-ws/client";
import { onLeaving } from "../leaving";
import { examples } from "./examples";
import { purgeHeaders, storage } from "./storage";

type Headers = Record<string, unknown>;
type Fetcher = (request: unknown, options?: { headers?: Headers }) => unknown;

/** What the CDN's scripts define, if they arrived. */
type Globals = {
  React: { createElement(component: unknown, properties: object): unknown };
  ReactDOM: { createRoot(element: Element | null): { render(element: unknown): void; unmount(): void } };
  GraphiQL?: { createFetcher(options: object): Fetcher };
};

const url = new URL("/graphql", location.href).href;
const retryMs = 1000;
const closeForbidden = 4403;
const refusal = {
  message: "The server refused the credential under Headers: it is wrong, or has expired.",
  extensions: { code: "UNAUTHENTICATED" },
};

const isRefusal = (cause: unknown) => cause instanceof CloseEvent && cause.code === closeForbidden;

function say(text: string): void {
  document.getElementById("connection")?.replaceChildren(text);
}

/** GraphiQL's own client gives up after a few tries, and then shows the browser's bare error event. */
function subscriptionClient(headers: Headers | undefined) {
  let wanted = true;
  const client = createClient({
    url: url.replace(/^http/, "ws"),
    connectionParams: headers,
    retryAttempts: Number.POSITIVE_INFINITY,
    shouldRetry: (event) => !isRefusal(event),
    retryWait() {
      if (wanted) say("The server does not answer. Reconnecting…");
      return new Promise((resume) => setTimeout(resume, retryMs));
    },
    on: { connected: () => say("") },
  });
  const subscribe: typeof client.subscribe = (operation, sink) => {
    const unsubscribe = client.subscribe(operation, {
      ...sink,
      error(cause) {
        say("");
        if (!isRefusal(cause)) return sink.error(cause);
        sink.next({ errors: [refusal] });
        sink.complete();
      },
    });
    return () => {
      wanted = false;
      say("");
      unsubscribe();
    };
  };
  return { subscribe };
}

purgeHeaders();

const { React, ReactDOM, GraphiQL } = window as unknown as Globals;

if (GraphiQL) {
  document.getElementById("editor-styles")?.removeAttribute("media");
  const fetcher: Fetcher = (request, options) => {
    const wsClient = subscriptionClient(options?.headers);
    return GraphiQL.createFetcher({ url, wsClient, enableIncrementalDelivery: false })(request, options);
  };
  const root = ReactDOM.createRoot(document.getElementById("graphiql"));
  root.render(
    React.createElement(GraphiQL, {
      fetcher,
      defaultTabs: examples.map((query) => ({ query })),
      shouldPersistHeaders: false,
      storage,
    }),
  );
  onLeaving(() => root.unmount());
}
