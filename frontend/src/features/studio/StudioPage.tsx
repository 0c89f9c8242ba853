import { History, Share2, Users } from "lucide-react";
import { useState } from "react";

import { api } from "@/api/client";
import { useUser } from "@/api/session";
import { useSession } from "@/dialogue/hooks";
import type { BuildRef } from "@/dialogue/messages";
import { FileMenu } from "@/features/builds/FileMenu";
import { ToEntry } from "@/features/contests/ToEntry";
import { ShareDialog } from "@/features/gallery/ShareDialog";
import { Dialog } from "@/ui/Dialog";
import { Loaded } from "@/ui/States";
import { TimeLapse } from "@/voxels/TimeLapse";

import { PeopleDialog } from "./PeopleDialog";
import { Studio, type StudioParts } from "./Studio";
import { Tool } from "./Tool";

export default function StudioPage({ buildId }: { buildId: number }) {
  return <Studio buildId={buildId} tools={({ dialogue }) => <SharingTools dialogue={dialogue} />} />;
}

function SharingTools({ dialogue }: Pick<StudioParts, "dialogue">) {
  const build = useSession(dialogue).build!;
  const owned = useUser()?.username === build.owner;
  const [open, setOpen] = useState<"people" | "timelapse" | "share">();
  const dialog = { build, onClose: () => setOpen(undefined) };
  if (build.embargo) return <ToEntry buildId={build.id} />;
  return (
    <>
      <FileMenu build={build} />
      <Tool label="Time-lapse" icon={History} onClick={() => setOpen("timelapse")} />
      <Tool label="People" icon={Users} onClick={() => setOpen("people")} />
      {owned && <Tool label="Share" icon={Share2} onClick={() => setOpen("share")} />}
      {open === "timelapse" && <TimeLapseDialog {...dialog} />}
      {open === "people" && <PeopleDialog {...dialog} />}
      {open === "share" && <ShareDialog {...dialog} />}
    </>
  );
}

function TimeLapseDialog({ build: { id, name }, onClose }: { build: BuildRef; onClose: () => void }) {
  const fresh = { gcTime: 0, staleTime: Infinity };
  const making = api.useQuery("get", "/api/builds/{id}/timelapse/", { params: { path: { id } } }, fresh);
  return (
    <Dialog wide title="How it was made" onClose={onClose}>
      <Loaded query={making}>{({ frames }) => <TimeLapse frames={frames} label={name} />}</Loaded>
    </Dialog>
  );
}
