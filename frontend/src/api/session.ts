import { useQuery } from "@tanstack/react-query";

import { http, queryClient, sessionQuery } from "./client";

export type Credentials = Record<"username" | "password", string>;

/** Who is logged in, or null. It is known before any page is shown. */
export function useUser() {
  return useQuery(sessionQuery).data?.user ?? null;
}

export async function logIn(body: Credentials) {
  const { data } = await http.POST("/api/session/", { body });
  queryClient.setQueryData(sessionQuery.queryKey, data);
}

export async function signUp(body: Credentials) {
  const timezone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  await http.POST("/api/accounts/", { body: { ...body, token: false } });
  await logIn(body);
  // A zone that the server does not know must not stop anyone from signing up.
  await http.PATCH("/api/me/", { body: { timezone } }).catch(() => {});
}

/** Loads the site afresh, so that nothing of this user stays in memory or in the tab. */
export async function logOut() {
  await http.DELETE("/api/session/");
  sessionStorage.clear();
  location.assign("/");
}
