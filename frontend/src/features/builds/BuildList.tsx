import { Plus } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useNavigate } from "react-router";

import { api } from "@/api/client";
import type { Community } from "@/app/feature";
import { buildNoun } from "@/app/features";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Field, Form, SelectField } from "@/ui/Form";
import { Page } from "@/ui/Page";
import { Paged } from "@/ui/Paging";
import { usePage } from "@/ui/params";
import { Empty, Loaded } from "@/ui/States";

import { BuildCard } from "./BuildCard";
import { FIRST_COMMUNITY, startBuild } from "./start";

/** The user's builds, everywhere or in one community. */
export function BuildList({ community, children }: { community?: Community; children?: ReactNode }) {
  const noun = buildNoun(community);
  const builds = api.useQuery("get", "/api/builds/", {
    params: { query: { community: community?.slug, page: usePage() } },
  });
  const [creating, setCreating] = useState(false);
  const newBuild = (
    <Button variant="primary" icon={Plus} onClick={() => setCreating(true)}>
      New {noun}
    </Button>
  );

  return (
    <Page title={`My ${noun}s`} lead={community?.description} actions={newBuild}>
      {children}
      <Paged
        query={builds}
        empty={<Empty title={`No ${noun}s yet`}>Start a new {noun}, and say what you want to see in it.</Empty>}
      >
        {(shown) => (
          <ul className="grid">
            {shown.map((build) => (
              <BuildCard key={build.id} build={build} />
            ))}
          </ul>
        )}
      </Paged>
      {creating && <NewBuildDialog community={community} onClose={() => setCreating(false)} />}
    </Page>
  );
}

function NewBuildDialog({ community, onClose }: { community?: Community; onClose: () => void }) {
  const navigate = useNavigate();
  async function create({ name, slug }: Record<"name" | "slug", string>) {
    await navigate(await startBuild(community?.slug ?? slug ?? FIRST_COMMUNITY, name.trim() || "Untitled"));
  }
  return (
    <Dialog title={`New ${buildNoun(community)}`} onClose={onClose}>
      <Form submit="Start" onSubmit={create} onCancel={onClose}>
        <Field label="Name" name="name" placeholder="Untitled" autoComplete="off" />
        {!community && <CommunityChoice />}
      </Form>
    </Dialog>
  );
}

function CommunityChoice() {
  const communities = api.useQuery("get", "/api/communities/", { params: { query: { page_size: 500 } } });
  return (
    <Loaded query={communities}>
      {({ results }) => (
        <SelectField
          label="Community"
          name="slug"
          defaultValue={FIRST_COMMUNITY}
          hint="Each has a language of its own."
        >
          {results.map(({ slug, name }) => (
            <option key={slug} value={slug}>
              {name}
            </option>
          ))}
        </SelectField>
      )}
    </Loaded>
  );
}
