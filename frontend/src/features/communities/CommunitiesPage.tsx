import { Plus } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";

import { api } from "@/api/client";
import { worlds } from "@/app/features";
import { Button } from "@/ui/Button";
import { Badge } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { Paging } from "@/ui/Paging";
import { usePage } from "@/ui/params";
import { Loaded } from "@/ui/States";

import { Invitations } from "./Invitations";
import { NewCommunityDialog } from "./NewCommunityDialog";
import { ROLES } from "./roles";

export default function CommunitiesPage() {
  const communities = api.useQuery("get", "/api/communities/", { params: { query: { page: usePage() } } });
  const [creating, setCreating] = useState(false);
  return (
    <Page
      title="Communities"
      lead="Each community grows a language of its own. What is taught in one stays there."
      actions={
        <Button variant="primary" icon={Plus} onClick={() => setCreating(true)}>
          New community
        </Button>
      }
    >
      <Invitations />
      <Loaded query={communities}>
        {(page) => (
          <>
            <ul className="grid">
              {page.results.map(({ slug, name, world, description, role, joined, public: open }) => (
                <li key={slug} className="card stack">
                  <h2>
                    <Link to={`/c/${slug}`}>{name}</Link>
                  </h2>
                  <p className="muted small">{description || worlds[world]?.about}</p>
                  <div className="row">
                    <Badge>{worlds[world]?.label ?? world}</Badge>
                    {!open && <Badge tone="info">By invitation</Badge>}
                    {joined && <Badge tone="accent">{ROLES[role]}</Badge>}
                  </div>
                </li>
              ))}
            </ul>
            <Paging of={page} />
          </>
        )}
      </Loaded>
      {creating && <NewCommunityDialog onClose={() => setCreating(false)} />}
    </Page>
  );
}
