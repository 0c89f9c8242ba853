import { Link, useParams } from "react-router";

import { api, http, type Schemas } from "@/api/client";
import { useUser } from "@/api/session";
import { Found } from "@/app/Found";
import { Reason } from "@/features/moderation/Reason";
import { ActionButton, FormButton } from "@/ui/Actions";
import { LinkButton } from "@/ui/Button";
import { Badge, Notice } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { usePage } from "@/ui/params";
import { plural } from "@/ui/plural";
import { Row, Rows } from "@/ui/Rows";
import { Empty } from "@/ui/States";
import { Time } from "@/ui/Time";

import { FriendButtons, MuteButton } from "./Relations";

type Props = { person: Schemas["Profile"] };

export default function ProfilePage() {
  const { username = "" } = useParams();
  const query = api.useQuery("get", "/api/users/{username}/", { params: { path: { username } } });
  return <Found query={query}>{(person) => <Profile person={person} />}</Found>;
}

function Profile({ person }: Props) {
  const { username, about, is_system, is_active } = person;
  const joined = (
    <>
      Joined <Time at={person.date_joined} />.
    </>
  );
  return (
    <Page
      title={username}
      lead={is_system ? "The author of the starter phrasebooks." : joined}
      actions={
        <>
          <LinkButton small to={`/gallery?${new URLSearchParams({ author: username })}`}>
            Builds
          </LinkButton>
          <Actions person={person} />
        </>
      }
    >
      {!is_active && !is_system && <Notice tone="warn">This account cannot log in.</Notice>}
      {about && <p className="card">{about}</p>}
      <Phrases author={username} />
    </Page>
  );
}

/** A language belongs to one community, and so does the credit for teaching it. */
function Phrases({ author }: { author: string }) {
  const communities = api.useQuery("get", "/api/communities/", { params: { query: { author, page: usePage() } } });
  return (
    <Rows query={communities} empty={<Empty title="No phrases shared yet" />}>
      {({ slug, name }) => (
        <Row key={slug} actions={<Standing slug={slug} user={author} />}>
          <p>
            <Link to={`/c/${slug}/dictionary?${new URLSearchParams({ author })}`}>Phrases in {name}</Link>
          </p>
        </Row>
      )}
    </Rows>
  );
}

function Standing({ slug, user }: { slug: string; user: string }) {
  const board = api.useQuery("get", "/api/communities/{slug}/leaderboard/", {
    params: { path: { slug }, query: { user } },
  });
  const standing = board.data?.results[0];
  return (
    standing && (
      <>
        <Badge tone="accent">Rank {standing.rank}</Badge>
        <Badge>h-index {standing.h_index}</Badge>
        <Badge>Reach {standing.reach_index}</Badge>
        <Badge>{plural(standing.citations, "citation")}</Badge>
      </>
    )
  );
}

function Actions({ person }: Props) {
  const user = useUser()!;
  if (user.username === person.username)
    return (
      <LinkButton small to="/account">
        Edit your profile
      </LinkButton>
    );
  return (
    <>
      {person.is_active && <FriendButtons person={person} />}
      <MuteButton person={person} />
      {user.is_superuser && !person.is_system && <Suspension person={person} />}
    </>
  );
}

function Suspension({ person: { username, is_active } }: Props) {
  const params = { path: { username } };
  if (!is_active)
    return (
      <ActionButton act={() => http.DELETE("/api/users/{username}/suspension/", { params })}>Reinstate</ActionButton>
    );
  return (
    <FormButton<"reason">
      danger
      label="Suspend"
      title={`Suspend ${username}`}
      onSubmit={(body) => http.POST("/api/users/{username}/suspension/", { params, body })}
    >
      <p>They will be logged out, and cannot use any part of the site until they are reinstated.</p>
      <Reason />
    </FormButton>
  );
}
