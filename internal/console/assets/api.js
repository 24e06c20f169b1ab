/** @typedef {{ query: string, variables?: Record<string, unknown> }} Operation */
/** @typedef {{ message: string, path?: unknown[], extensions?: { code?: string } }} GraphQLError */
/**
 * Both can be set: ranks still arrive when only the profiles fail.
 * @template Data
 * @typedef {{ data?: Data | null, errors?: GraphQLError[] }} Result
 */

const reconnectMs = 1500;
const closeForbidden = 4403;

// In memory only: browsers write even sessionStorage to disk.
let key = "";
let onRefused = () => {};

/** @param {string} value */
export function setKey(value) {
  key = value;
}

/** @param {() => void} listener Called whenever the server wants another key. */
export function whenRefused(listener) {
  onRefused = listener;
}

/**
 * The console lists leaderboards, so a user token (FORBIDDEN there) is no better than a wrong key.
 * @param {Result<unknown>} result
 */
export function isRefused({ errors = [] }) {
  return errors.some(
    ({ extensions, path }) =>
      extensions?.code === "UNAUTHENTICATED" || (extensions?.code === "FORBIDDEN" && path?.[0] === "leaderboards"),
  );
}

/** @param {Result<unknown>} result */
export function errorText({ errors: [error] = [] }) {
  if (!error) return "";
  return error.extensions?.code ? `${error.message} (${error.extensions.code})` : error.message;
}

/** @returns {Record<string, string>} */
function credentials() {
  return key ? { Authorization: `Bearer ${key}` } : {};
}

/**
 * Never rejects: a network failure is an error in the result.
 * @template Data
 * @param {Operation} operation
 * @returns {Promise<Result<Data>>}
 */
export async function request(operation) {
  const result = await fetch("/graphql", {
    method: "POST",
    headers: { "Content-Type": "application/json", ...credentials() },
    body: JSON.stringify(operation),
  })
    .then((response) => response.json())
    .catch(() => ({ errors: [{ message: "The server did not answer." }] }));
  if (isRefused(result)) onRefused();
  return result;
}

/**
 * Runs one subscription over graphql-transport-ws, and reconnects until it ends or is stopped.
 * @template Data
 * @param {Operation} operation
 * @param {{ next(result: Result<Data>): void, lost(): void, ended(): void }} observer
 * @returns {() => void} Stops it.
 */
export function subscribe(operation, observer) {
  /** @type {WebSocket} */
  let socket;
  let retry = 0;

  function stop() {
    clearTimeout(retry);
    socket.onclose = null;
    socket.close();
  }

  function connect() {
    socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/graphql`, "graphql-transport-ws");
    const send = (/** @type {object} */ message) => socket.send(JSON.stringify(message));
    socket.onopen = () => send({ type: "connection_init", payload: credentials() });
    socket.onmessage = ({ data }) => {
      const { type, payload } = JSON.parse(data);
      if (type === "connection_ack") send({ type: "subscribe", id: "1", payload: operation });
      if (type === "ping") send({ type: "pong" });
      if (type === "next") observer.next(payload);
      if (type === "error") observer.next({ errors: payload });
      if (type === "error" || type === "complete") {
        stop();
        observer.ended();
      }
    };
    socket.onclose = ({ code }) => {
      if (code === closeForbidden) return onRefused();
      observer.lost();
      retry = setTimeout(connect, reconnectMs);
    };
  }

  connect();
  return stop;
}
