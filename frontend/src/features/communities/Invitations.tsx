import { api, http } from "@/api/client";
import { PersonLink } from "@/features/people/PersonLink";
import { ActionButton } from "@/ui/Actions";
import { Row, Rows } from "@/ui/Rows";

/** The communities that have invited the user, if any have. */
export function Invitations() {
  const invitations = api.useQuery("get", "/api/me/community-invitations/");
  if (!invitations.data) return null;
  return (
    <Rows query={invitations} paged={false} empty={null}>
      {({ community: slug, community_name, sender }) => {
        const params = { path: { slug } };
        const actions = (
          <>
            <ActionButton variant="primary" act={() => http.POST("/api/communities/{slug}/join/", { params })}>
              Join
            </ActionButton>
            <ActionButton act={() => http.DELETE("/api/me/community-invitations/{slug}/", { params })}>
              Decline
            </ActionButton>
          </>
        );
        return (
          <Row key={slug} actions={actions}>
            <p>
              You are invited to <strong>{community_name}</strong> by <PersonLink name={sender} />.
            </p>
          </Row>
        );
      }}
    </Rows>
  );
}
