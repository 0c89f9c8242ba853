import { MutationCache, QueryCache, QueryClient } from "@tanstack/react-query";
import createFetchClient from "openapi-fetch";
import createQueryHooks from "openapi-react-query";

import { toast } from "@/ui/Toasts";

import { ApiError, hasStatus } from "./errors";
import type { components, paths } from "./schema";

export type Schemas = components["schemas"];

/** Typed calls: `await http.POST("/api/tokens/", { body })`. Anything but success is thrown as an `ApiError`. */
export const http = createFetchClient<paths>();

http.use({
  onRequest({ request }) {
    request.headers.set("X-CSRFToken", /(?:^|; )csrftoken=(\w+)/.exec(document.cookie)?.[1] ?? "");
  },
  async onResponse({ response }) {
    // A proxy's error page is not JSON.
    if (!response.ok) throw new ApiError(response.status, await response.json().catch(() => ({})));
  },
  onError: () => new Error("The server cannot be reached. Check your connection."),
});

/** Typed hooks: `api.useQuery("get", path, init)` and `api.useMutation("post", path)`. */
export const api = createQueryHooks(http);

export const sessionQuery = api.queryOptions("get", "/api/session/", undefined, { staleTime: 60_000 });

/** Whether an error means that the login has ended. If so, pages that need one ask for it again. */
export function noticeLogout(error: unknown): boolean {
  const loggedOut = hasStatus(error, 401);
  if (loggedOut) void queryClient.invalidateQueries(sessionQuery);
  return loggedOut;
}

export const queryClient: QueryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: (failures, error) => failures < 2 && !(error instanceof ApiError && error.status < 500) },
  },
  queryCache: new QueryCache({ onError: noticeLogout }),
  mutationCache: new MutationCache({
    // Any write may change any list, and only what is on screen is fetched again.
    onSuccess: () => void queryClient.invalidateQueries(),
    onError(error, _variables, _context, mutation) {
      noticeLogout(error);
      if (!mutation.meta?.showsOwnError) toast(error.message, "danger");
    },
  }),
});

/** The body of an upload. The schema types a file as a string, hence `never`. */
export function fileBody(file: File) {
  const form = new FormData();
  form.set("file", file);
  return form as never;
}
