import { useParams } from "react-router";

import { api, http, type Schemas } from "@/api/client";
import { hasStatus } from "@/api/errors";
import { useUser } from "@/api/session";
import { NotFound } from "@/app/Problems";
import { Reason } from "@/features/moderation/Reason";
import { ActionButton, FormButton } from "@/ui/Actions";
import { LinkButton } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { Loaded } from "@/ui/States";
import { Time } from "@/ui/Time";

import { FriendButtons, MuteButton } from "./Relations";

type Props = { person: Schemas["Profile"] };

export default function ProfilePage() {
  const { username = "" } = useParams();
  const query = api.useQuery("get", "/api/users/{username}/", { params: { path: { username } } });
  if (hasStatus(query.error, 404)) return <NotFound />;
  return <Loaded query={query}>{(person) => <Profile person={person} />}</Loaded>;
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
      actions={<Actions person={person} />}
    >
      {!is_active && !is_system && <Notice tone="warn">This account cannot log in.</Notice>}
      {about && <p className="card">{about}</p>}
      <div className="row">
        <LinkButton small to={`/gallery?${new URLSearchParams({ author: username })}`}>
          Builds in the gallery
        </LinkButton>
      </div>
      <Phrases author={username} />
    </Page>
  );
}

/** A language belongs to one community, and so do the phrases that someone has taught. */
function Phrases({ author }: { author: string }) {
  const communities = api.useQuery("get", "/api/communities/", { params: { query: { author } } });
  if (!communities.data?.count) return null;
  return (
    <div className="row">
      {communities.data.results.map(({ slug, name }) => (
        <LinkButton small key={slug} to={`/c/${slug}/dictionary?${new URLSearchParams({ author })}`}>
          Phrases in {name}
        </LinkButton>
      ))}
    </div>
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
