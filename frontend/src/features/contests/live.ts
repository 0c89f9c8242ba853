import { useEffect } from "react";

import { http, queryClient, type Schemas } from "@/api/client";
import { hasStatus } from "@/api/errors";
import { Socket } from "@/api/socket";

type Pushed = Pick<Schemas["Standings"], "revision" | "count" | "results">;
type Message = { type: "state" } | ({ type: "standings"; round: number } & Pushed);

/** News is best-effort, so what it keeps fresh is also fetched this often. */
export const FALLBACK_MS = 20_000;

export function refetchContests() {
  return queryClient.invalidateQueries({
    predicate: ({ queryKey }) => /^\/api\/(contests|entries)\//.test(String(queryKey[1])),
  });
}

export function standingsInit(id: number, number: number, category = "", page = 1) {
  return { params: { path: { id, number }, query: { category, page } } };
}

/** Keeps what is on screen about a contest up to date. New standings arrive whole, so a crowd costs no requests. */
export function useLiveContest(id: number) {
  useEffect(() => {
    const socket = new Socket<Message>(`/ws/contests/${id}/`, {
      onMessage(message) {
        if (message.type === "state") return void refetchContests();
        const { round, revision, count, results } = message;
        queryClient.setQueryData<Schemas["Standings"]>(
          ["get", "/api/contests/{id}/rounds/{number}/standings/", standingsInit(id, round)],
          (old) => (old && old.revision < revision ? { ...old, revision, count, results } : old),
        );
      },
      onStatus() {},
      isRefused: () =>
        http.GET("/api/contests/{id}/", { params: { path: { id } } }).then(
          () => false,
          (error) => hasStatus(error, 401) || hasStatus(error, 404),
        ),
    });
    return () => socket.close();
  }, [id]);
}
