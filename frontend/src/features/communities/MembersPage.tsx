import { keepPreviousData } from "@tanstack/react-query";
import { useNavigate } from "react-router";

import { api, http, type Schemas } from "@/api/client";
import { useUser } from "@/api/session";
import { useCommunity } from "@/app/community";
import { AuthorControls, BanButton } from "@/features/moderation/PersonControls";
import { PersonLink } from "@/features/people/PersonLink";
import { ActionButton, FormButton } from "@/ui/Actions";
import { SelectField } from "@/ui/Form";
import { Badge } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { usePage, useParam } from "@/ui/params";
import { Row, Rows } from "@/ui/Rows";
import { SearchBox } from "@/ui/SearchBox";
import { Empty } from "@/ui/States";

import { holds, ROLES, type Role } from "./roles";

type Member = Schemas["Member"];

export default function MembersPage() {
  const community = useCommunity();
  const [search, setSearch] = useParam("search");
  const members = api.useQuery(
    "get",
    "/api/communities/{slug}/members/",
    { params: { path: { slug: community.slug }, query: { search, page: usePage() } } },
    { placeholderData: keepPreviousData },
  );
  const lead = community.public ? "Anyone may build here, and becomes a member by doing so." : "By invitation only.";
  return (
    <Page title="Members" lead={lead} actions={<JoinOrLeave />}>
      <SearchBox label="Find a member" defaultValue={search} onSearch={setSearch} />
      <Rows query={members} empty={<Empty title={search ? "Nobody has such a name" : "Nobody yet"} />}>
        {(member) => (
          <Row key={member.username} actions={holds(community, "moderator") && <Controls member={member} />}>
            <div className="row">
              <PersonLink name={member.username} />
              {member.role !== "builder" && <Badge tone="accent">{ROLES[member.role]}</Badge>}
              {member.banned && <Badge tone="danger">Banned</Badge>}
            </div>
            {member.banned && <p className="muted small">{member.ban_reason}</p>}
          </Row>
        )}
      </Rows>
    </Page>
  );
}

function remove(slug: string, username: string) {
  return http.DELETE("/api/communities/{slug}/members/{username}/", { params: { path: { slug, username } } });
}

function JoinOrLeave() {
  const { slug, name, joined, public: open } = useCommunity();
  const { username } = useUser()!;
  const navigate = useNavigate();
  if (!joined)
    return (
      <ActionButton act={() => http.POST("/api/communities/{slug}/join/", { params: { path: { slug } } })}>
        Join
      </ActionButton>
    );
  return (
    <FormButton
      danger
      label="Leave"
      title={`Leave ${name}`}
      onSubmit={() => remove(slug, username).then(() => navigate("/communities"))}
    >
      <p>You give up any role that you have. {!open && "To reach your builds here you will need a new invitation."}</p>
    </FormButton>
  );
}

function Controls({ member }: { member: Member }) {
  const community = useCommunity();
  const user = useUser()!;
  const { slug } = community;
  const { username, banned } = member;
  const below = user.username !== username && (user.is_superuser || !holds(member, community.role));
  return (
    <>
      {holds(community, "owner") && !banned && <RoleButton slug={slug} member={member} />}
      {below && <AuthorControls slug={slug} username={username} />}
      {below && !banned && !community.public && (
        <FormButton danger label="Remove" title={`Remove ${username}`} onSubmit={() => remove(slug, username)}>
          <p>They can come back by invitation. Their builds and phrases are kept.</p>
        </FormButton>
      )}
      {below && <BanButton slug={slug} username={username} banned={banned} />}
    </>
  );
}

function RoleButton({ slug, member: { username, role } }: { slug: string; member: Member }) {
  const params = { path: { slug, username } };
  return (
    <FormButton<"role">
      label="Change role"
      title={`The role of ${username}`}
      onSubmit={(chosen) =>
        http.PUT("/api/communities/{slug}/members/{username}/", { params, body: { role: chosen.role as Role } })
      }
    >
      <SelectField
        label="Role"
        name="role"
        defaultValue={role}
        hint="Organisers run contests. Moderators also block, ban and invite. Owners also give roles and change settings."
      >
        {Object.entries(ROLES).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </SelectField>
    </FormButton>
  );
}
