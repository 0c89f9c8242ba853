import { Eye, EyeOff } from "lucide-react";

import { api, http } from "@/api/client";
import { useUser } from "@/api/session";
import { holds } from "@/features/communities/roles";
import { ActionButton, FormButton } from "@/ui/Actions";

import { Reason } from "./Reason";
import { ReportButton } from "./ReportButton";

interface Item {
  key: string;
  title: string;
  author: string;
  hidden: boolean;
}

/** The buttons with which a builder reports a gallery item, and a moderator hides or shows it. */
export function GalleryControls({ item, slug }: { item: Item; slug: string }) {
  const user = useUser();
  const community = api.useQuery(
    "get",
    "/api/communities/{slug}/",
    { params: { path: { slug } } },
    { enabled: !!user },
  );
  if (!community.data) return null;
  const params = { path: { key: item.key } };
  if (!holds(community.data, "moderator"))
    return (
      user?.username !== item.author && (
        <ReportButton subject={item.title} send={(body) => http.POST("/api/gallery/{key}/report/", { params, body })} />
      )
    );
  return item.hidden ? (
    <ActionButton icon={Eye} act={() => http.POST("/api/gallery/{key}/keep/", { params })}>
      Show again
    </ActionButton>
  ) : (
    <FormButton<"reason">
      danger
      icon={EyeOff}
      label="Hide"
      title={`Hide ${item.title}`}
      onSubmit={(body) => http.POST("/api/gallery/{key}/hide/", { params, body })}
    >
      <p>Only its author and the moderators will see it.</p>
      <Reason />
    </FormButton>
  );
}
