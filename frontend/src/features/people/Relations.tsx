import { UserPlus, Volume2, VolumeX } from "lucide-react";

import { http, type Schemas } from "@/api/client";
import { ActionButton } from "@/ui/Actions";

type Props = { person: Schemas["Profile"] };

const ENDINGS = { received: "Decline", sent: "Cancel request", friends: "Remove friend" };

export function FriendButtons({ person: { username, friendship } }: Props) {
  const ask = () => http.POST("/api/me/friends/", { body: { username } });
  const end = () => http.DELETE("/api/me/friends/{username}/", { params: { path: { username } } });
  return (
    <>
      {(friendship === "none" || friendship === "received") && (
        <ActionButton variant="primary" icon={UserPlus} act={ask}>
          {friendship === "none" ? "Add friend" : "Accept"}
        </ActionButton>
      )}
      {friendship !== "none" && <ActionButton act={end}>{ENDINGS[friendship]}</ActionButton>}
    </>
  );
}

export function MuteButton({ person: { username, muted } }: Props) {
  const act = () =>
    muted
      ? http.DELETE("/api/me/muted/{username}/", { params: { path: { username } } })
      : http.POST("/api/me/muted/", { body: { username } });
  return (
    <ActionButton icon={muted ? Volume2 : VolumeX} act={act}>
      {muted ? "Unmute" : "Mute"}
    </ActionButton>
  );
}
