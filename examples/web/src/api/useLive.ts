import type { ErrorLike, OperationVariables, TypedDocumentNode } from "@apollo/client";
import { useApolloClient } from "@apollo/client/react";
import { isSubscriptionOperation } from "@apollo/client/utilities";
import { useEffect, useState } from "react";
import { defer, repeat } from "rxjs";
import { useNotice } from "../ui/Notices";
import { isPassing } from "./errors";
import { reconnecting, retryDelay } from "./retry";

const pollMs = 4000;

/**
 * Keeps an answer current. The last one stays until the next, even if the variables change.
 *
 * A subscription sends the whole state at once and after each change, so subscribing again mends any gap.
 * What no subscription carries, such as settings and earlier days, takes a query, which is asked every few seconds.
 */
export function useLive<Data extends object, Variables extends OperationVariables>(
  query: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
) {
  const client = useApolloClient();
  const [data, setData] = useState<Data>();
  const [error, setError] = useState<ErrorLike>();
  const variablesJson = JSON.stringify(variables);

  useEffect(() => {
    const variables = JSON.parse(variablesJson) as Variables;
    const options = { query, variables, fetchPolicy: "no-cache", errorPolicy: "all" } as const;
    const answers = isSubscriptionOperation(query)
      ? defer(() => client.subscribe(options)).pipe(repeat({ delay: retryDelay }))
      : defer(() => client.query(options)).pipe(repeat({ delay: pollMs }));
    const subscription = answers.subscribe({
      next(answer) {
        // An error beside data is about a part of it, such as a profile. The ranks are still good.
        const failed = answer.error && (!answer.data || Object.values(answer.data).includes(null));
        setError(failed ? answer.error : undefined);
        if (!failed) setData(answer.data as Data);
      },
    });
    return () => subscription.unsubscribe();
  }, [client, query, variablesJson]);

  useNotice(error && isPassing(error) ? reconnecting : undefined);
  return { data, error };
}
