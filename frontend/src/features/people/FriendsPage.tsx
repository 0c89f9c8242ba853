import { UserPlus, VolumeX } from "lucide-react";

import { api, http } from "@/api/client";
import { Badge } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { usePage } from "@/ui/params";
import { Row, Rows } from "@/ui/Rows";
import { Section } from "@/ui/Section";

import { PersonLink } from "./PersonLink";
import { FriendButtons, MuteButton } from "./Relations";
import { UsernameButton } from "./UsernameButton";

export default function FriendsPage() {
  const friends = api.useQuery("get", "/api/me/friends/", { params: { query: { page: usePage() } } });
  const muted = api.useQuery("get", "/api/me/muted/", { params: { query: { page_size: 500 } } });
  return (
    <Page title="Friends" lead="Choose whose phrases you hear first, and whose you do not hear at all.">
      <Section title="Your friends" lead="When a phrase has several meanings, a friend's comes before a stranger's.">
        <Rows query={friends} empty={<p className="muted">Nobody yet.</p>}>
          {(person) => (
            <Row key={person.username} actions={<FriendButtons person={person} />}>
              <div className="row">
                <PersonLink name={person.username} />
                {person.friendship === "received" && <Badge tone="accent">Wants to be friends</Badge>}
                {person.friendship === "sent" && <Badge>Asked</Badge>}
              </div>
            </Row>
          )}
        </Rows>
        <UsernameButton
          label="Add a friend"
          submit="Send request"
          icon={UserPlus}
          onSubmit={(body) => http.POST("/api/me/friends/", { body })}
        />
      </Section>
      <Section title="Muted" lead="You are not offered the phrases that these people teach. They are not told.">
        <Rows query={muted} paged={false} empty={<p className="muted">Nobody.</p>}>
          {(person) => (
            <Row key={person.username} actions={<MuteButton person={person} />}>
              <p>
                <PersonLink name={person.username} />
              </p>
            </Row>
          )}
        </Rows>
        <UsernameButton
          label="Mute an author"
          submit="Mute"
          icon={VolumeX}
          onSubmit={(body) => http.POST("/api/me/muted/", { body })}
        />
      </Section>
    </Page>
  );
}
