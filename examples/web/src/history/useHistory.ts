import type { ErrorLike } from "@apollo/client";
import { skipToken, useMutation, useQuery, useReactiveVar } from "@apollo/client/react";
import { useState } from "react";
import {
  ClearHistoryDocument,
  HistoryDocument,
  type HistorySliceFragment,
  RecordViewDocument,
  RemoveViewDocument,
  type ViewedFragment,
} from "../generated";
import { guestActions, guestViews } from "./guest";

type History = {
  views: ViewedFragment[];
  /** Unset until the first answer. */
  totalCount?: number;
  error?: ErrorLike;
  /** Set while there is a further page, and no request under way. */
  loadMore?: () => void;
  record(itemId: string): void;
  remove(itemId: string): void;
  clear(): void;
};

/** The account's history in Topmost, or a guest's in the browser. */
export function useHistory(userId: string | null): History {
  const local = useReactiveVar(guestViews);
  const { data, error, loading, fetchMore } = useQuery(HistoryDocument, userId ? { variables: { userId } } : skipToken);
  const [record, recorded] = useMutation(RecordViewDocument, { errorPolicy: "all" });
  const [clear, cleared] = useMutation(ClearHistoryDocument, { errorPolicy: "all" });
  const [remove, removed] = useMutation(RemoveViewDocument, {
    errorPolicy: "all",
    // Dropping the one edge keeps the pages that the user has scrolled through.
    update(cache, { data }, { variables }) {
      if (!data?.removeViews) return;
      cache.modify<HistorySliceFragment>({
        id: cache.identify(data.removeViews.history),
        fields: {
          views: (views) =>
            "edges" in views
              ? { ...views, edges: views.edges.filter(({ node }) => node.itemId !== variables?.itemId) }
              : views,
        },
      });
    },
  });
  const [pageError, setPageError] = useState<ErrorLike>();

  if (!userId) return { views: local, totalCount: local.length, ...guestActions };

  const page = data?.history?.views;
  const loadMore = () => fetchMore({ variables: { after: page?.pageInfo.endCursor } }).catch(setPageError);
  return {
    views: page?.edges.map(({ node }) => node) ?? [],
    totalCount: data?.history?.totalCount,
    error: error ?? pageError ?? recorded.error ?? removed.error ?? cleared.error,
    loadMore: page?.pageInfo.hasNextPage && !loading && !pageError ? loadMore : undefined,
    record: (itemId) => record({ variables: { userId, itemId } }),
    remove: (itemId) => remove({ variables: { userId, itemId } }),
    clear: () => clear({ variables: { userId } }),
  };
}
