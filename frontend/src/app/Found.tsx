import type { ComponentProps } from "react";

import { hasStatus, messageOf } from "@/api/errors";
import { Page } from "@/ui/Page";
import { Loaded } from "@/ui/States";

import { LogInFirst } from "./LoggedIn";
import { NotFound } from "./Problems";

/** `Loaded`, for what a whole page is about: it also says when that is not there, or not the viewer's to see. */
export function Found<Data>({ query, children }: ComponentProps<typeof Loaded<Data>>) {
  if (hasStatus(query.error, 401)) return <LogInFirst />;
  if (hasStatus(query.error, 403)) return <Page narrow title="You cannot come in" lead={messageOf(query.error)} />;
  if (hasStatus(query.error, 404)) return <NotFound />;
  return <Loaded query={query}>{children}</Loaded>;
}
