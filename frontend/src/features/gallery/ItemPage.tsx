import { useMutation } from "@tanstack/react-query";
import { GitFork } from "lucide-react";
import { useMemo } from "react";
import { Link, useNavigate, useParams } from "react-router";

import { api, http, type Schemas } from "@/api/client";
import { buildPath } from "@/app/community";
import { Found } from "@/app/Found";
import { useLoggedIn } from "@/app/LoggedIn";
import { GalleryControls } from "@/features/moderation/GalleryControls";
import { Button } from "@/ui/Button";
import { CopyButton } from "@/ui/CopyButton";
import { Notice } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { useParam } from "@/ui/params";
import { Segments } from "@/ui/Segments";
import { Loaded } from "@/ui/States";
import { Time } from "@/ui/Time";
import type { VoxelWorld } from "@/voxels/cells";
import { VoxelModel } from "@/voxels/model";
import { TimeLapse } from "@/voxels/TimeLapse";
import { VoxelView } from "@/voxels/VoxelView";

import styles from "./gallery.module.css";
import { itemPath } from "./items";
import { LikeButton } from "./LikeButton";

type Detail = Schemas["ItemDetail"];

export default function ItemPage() {
  const { key = "" } = useParams();
  const query = api.useQuery("get", "/api/gallery/{key}/", { params: { path: { key } } });
  return <Found query={query}>{(item) => <Exhibit key={`${key}/${item.version}`} item={item} />}</Found>;
}

function Exhibit({ item }: { item: Detail }) {
  const [show, setShow] = useParam("show", "build");
  const navigate = useNavigate();
  const remixing = useMutation({
    mutationFn: () => http.POST("/api/gallery/{key}/remixes/", { params: { path: { key: item.key } } }),
    onSuccess: ({ data }) => navigate(buildPath(data!)),
  });
  const remix = useLoggedIn(remixing.mutate);

  const actions = (
    <>
      <LikeButton item={item} />
      <CopyButton text={location.origin + itemPath(item.key)}>Copy link</CopyButton>
      <Button variant="primary" icon={GitFork} disabled={item.hidden || remixing.isPending} onClick={remix}>
        Remix
      </Button>
    </>
  );
  return (
    <Page title={item.title} lead={<Credits item={item} />} actions={actions}>
      {item.hidden && <Notice tone="warn">A moderator has hidden this. Only its author and moderators see it.</Notice>}
      {item.timelapse && show === "making" ? <Making item={item} /> : <Finished item={item} />}
      <div className="row spread">
        {item.timelapse && (
          <Segments
            label="Show"
            options={{ build: "The build", making: "How it was made" }}
            value={show}
            onChange={setShow}
          />
        )}
        <GalleryControls item={item} slug={item.community} />
      </div>
    </Page>
  );
}

function Credits({ item: { author, helpers, published_at, remix_of: source } }: { item: Detail }) {
  return (
    <>
      By <Link to={`/gallery?${new URLSearchParams({ author })}`}>{author}</Link>
      {helpers.length > 0 && ` with ${new Intl.ListFormat("en").format(helpers)}`}, <Time at={published_at} />.
      {source && (
        <>
          {" "}
          A remix of {source.key ? <Link to={itemPath(source.key)}>{source.title}</Link> : "a build"} by{" "}
          {source.author ?? "someone who has left"}.
        </>
      )}
    </>
  );
}

/** What a version holds never changes, so a like must not fetch it again. */
function atVersion({ key, version }: Detail) {
  return [{ params: { path: { key } }, version }, { staleTime: "static" }] as const;
}

function Finished({ item }: { item: Detail }) {
  const world = api.useQuery("get", "/api/gallery/{key}/world/", ...atVersion(item));
  const model = useMemo(() => new VoxelModel(world.data as VoxelWorld | undefined), [world.data]);
  return <Loaded query={world}>{() => <VoxelView model={model} label={item.title} className={styles.view} />}</Loaded>;
}

function Making({ item }: { item: Detail }) {
  const making = api.useQuery("get", "/api/gallery/{key}/timelapse/", ...atVersion(item));
  return <Loaded query={making}>{({ frames }) => <TimeLapse frames={frames} label={item.title} />}</Loaded>;
}
