import { Navigate } from "react-router";

import { api } from "@/api/client";

/** Leads from an entry's build to the page on which it is handed in. */
export function ToEntry({ buildId }: { buildId: number }) {
  const { data } = api.useQuery("get", "/api/builds/{id}/entry/", { params: { path: { id: buildId } } });
  return data && <Navigate to={`/entries/${data.id}/build`} replace />;
}
