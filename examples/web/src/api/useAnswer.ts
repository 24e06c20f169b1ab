import type { OperationVariables, TypedDocumentNode } from "@apollo/client";
import { useQuery } from "@apollo/client/react";
import { useEffect } from "react";

/** Reads what no subscription carries. It asks again until it has an answer that `isLast` accepts. */
export function useAnswer<Data extends object, Variables extends OperationVariables>(
  query: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  isLast: (data: Data) => boolean = () => true,
) {
  const result = useQuery(query, { variables, fetchPolicy: "no-cache", errorPolicy: "all" });
  const { error, startPolling, stopPolling } = result;
  const data = result.data as Data | undefined;
  const done = data && !error && isLast(data);

  useEffect(() => {
    if (done) return;
    startPolling(3000);
    return stopPolling;
  }, [done, startPolling, stopPolling]);

  return data;
}
