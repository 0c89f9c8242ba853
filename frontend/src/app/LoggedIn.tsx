import type { ReactNode } from "react";
import { Navigate, useLocation } from "react-router";

import { useUser } from "@/api/session";

/** Sends the visitor to log in, and from there back here. */
export function LogInFirst() {
  const { pathname, search } = useLocation();
  return <Navigate to="/login" state={{ next: pathname + search }} replace />;
}

export function LoggedIn({ children }: { children: ReactNode }) {
  return useUser() ? children : <LogInFirst />;
}
