import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { whileAnswering } from "./health";
import { credentials, key } from "./key";
import { usePolled } from "./polling";
import { type Result, unanswered } from "./request";

/** What the key may do. Only the API key has `management`. */
export type Rights = {
  keyName: string;
  scores: boolean;
  histories: boolean;
  profiles: boolean;
  moderation: boolean;
  privacy: boolean;
  management: boolean;
  /** Whether the server has `--profile-url`. */
  readsProfiles: boolean;
};

/** `rights` is missing if the server wants a key, or another one. */
type Access = { rights?: Rights; keyGiven: boolean };

export const RightsContext = createContext<Partial<Rights>>({});

export function useRights(): Partial<Rights> {
  return useContext(RightsContext);
}

export function useAccess(): Result<Access> {
  const keyGiven = key.value !== "";
  return usePolled<Access>(key.value, async () => {
    try {
      const options = { headers: credentials(), cache: "no-store", signal: whileAnswering() } as const;
      const response = await fetch("/console/rights", options);
      if (response.status === 401) return { data: { keyGiven } };
      return response.ok ? { data: { rights: await response.json(), keyGiven } } : unanswered;
    } catch {
      return unanswered;
    }
  });
}
