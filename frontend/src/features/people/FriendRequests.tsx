import { Link } from "react-router";

import { api } from "@/api/client";
import { Notice } from "@/ui/Notice";

/** Says so if someone is waiting for the user's answer. Such people come first in the list. */
export function FriendRequests() {
  const { data } = api.useQuery("get", "/api/me/friends/", { params: { query: { page_size: 2 } } });
  const [first, more] = data?.results.filter((person) => person.friendship === "received") ?? [];
  if (!first) return null;
  return (
    <Notice>
      {first.username} {more ? "and others want" : "wants"} to be friends. <Link to="/friends">Answer</Link>
    </Notice>
  );
}
