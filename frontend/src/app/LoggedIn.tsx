import type { ReactNode } from "react";
import { Navigate, useLocation, useNavigate } from "react-router";

import { useUser } from "@/api/session";

/** Sends the visitor to log in, and from there back here. */
export function LogInFirst() {
  const { pathname, search, hash } = useLocation();
  return <Navigate to="/login" state={{ next: pathname + search + hash }} replace />;
}

export function LoggedIn({ children }: { children: ReactNode }) {
  return useUser() ? children : <LogInFirst />;
}

/** For a button on an open page: the action, or for a visitor the way to log in and come back. */
export function useLoggedIn(action: () => void): () => void {
  const { pathname, search, hash } = useLocation();
  const navigate = useNavigate();
  return useUser() ? () => action() : () => void navigate("/login", { state: { next: pathname + search + hash } });
}
