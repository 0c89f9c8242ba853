import { Suspense } from "react";
import { useParams } from "react-router";

import { WithCommunity } from "@/app/CommunityFrame";
import { worlds } from "@/app/features";
import { NotFound } from "@/app/Problems";
import { Loading } from "@/ui/States";

/** Opens a build in the editor of its community's world. */
export default function EditorPage() {
  const buildId = Number(useParams().id);
  return (
    <WithCommunity>
      {(community) => {
        const Editor = worlds[community.world]?.Editor;
        if (!Editor || !Number.isInteger(buildId)) return <NotFound />;
        return (
          <Suspense fallback={<Loading />}>
            <Editor key={buildId} buildId={buildId} />
          </Suspense>
        );
      }}
    </WithCommunity>
  );
}
