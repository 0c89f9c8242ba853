import { useMutation } from "@tanstack/react-query";
import { Heart } from "lucide-react";
import type { ComponentProps } from "react";

import { http } from "@/api/client";
import { useUser } from "@/api/session";
import { useLoggedIn } from "@/app/LoggedIn";
import { Button } from "@/ui/Button";
import { plural } from "@/ui/plural";

import type { Item } from "./items";

export function LikeButton({ item, ...look }: { item: Item } & ComponentProps<typeof Button>) {
  const own = useUser()?.username === item.author;
  const init = { params: { path: { key: item.key } } };
  const toggling = useMutation({
    async mutationFn() {
      await (item.liked ? http.DELETE("/api/gallery/{key}/like/", init) : http.PUT("/api/gallery/{key}/like/", init));
    },
  });
  return (
    <Button
      {...look}
      aria-label={`Like ${item.title}, ${plural(item.likes, "like")}`}
      aria-pressed={item.liked}
      title={own ? "This is your own build" : undefined}
      disabled={own}
      onClick={useLoggedIn(toggling.mutate)}
    >
      <Heart aria-hidden {...(item.liked && { fill: "currentColor", style: { color: "var(--danger)" } })} />
      {item.likes.toLocaleString("en")}
    </Button>
  );
}
