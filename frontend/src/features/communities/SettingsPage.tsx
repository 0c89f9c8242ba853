import { Download, Link2, Trash2, UserPlus } from "lucide-react";
import { useNavigate } from "react-router";

import { api, http } from "@/api/client";
import { useCommunity } from "@/app/community";
import { NotFound } from "@/app/Problems";
import { PersonLink } from "@/features/people/PersonLink";
import { UsernameButton } from "@/features/people/UsernameButton";
import { ActionButton, FormButton } from "@/ui/Actions";
import { LinkButton } from "@/ui/Button";
import { CopyButton } from "@/ui/CopyButton";
import { Checkbox, Field, Form, TextField } from "@/ui/Form";
import { Page } from "@/ui/Page";
import { usePage } from "@/ui/params";
import { Row, Rows } from "@/ui/Rows";
import { Section } from "@/ui/Section";
import { toast } from "@/ui/Toasts";

import { holds } from "./roles";

export default function SettingsPage() {
  const community = useCommunity();
  if (!holds(community, "moderator")) return <NotFound />;
  return (
    <Page title="Settings">
      {holds(community, "owner") && <General />}
      <SentInvitations slug={community.slug} />
      <InvitationLink slug={community.slug} />
      {holds(community, "owner") && community.slug !== community.world && <Deletion />}
    </Page>
  );
}

function General() {
  const community = useCommunity();

  async function save({ name, description }: Record<"name" | "description", string>, form: FormData) {
    const body = { name, description, public: !form.has("closed"), needs_approval: form.has("needs_approval") };
    await http.PATCH("/api/communities/{slug}/", { params: { path: { slug: community.slug } }, body });
    toast("The settings are saved.");
  }

  return (
    <Section
      title="The community"
      lead="If you close it, its members stay. Its gallery and its contests, past results too, are then hidden from everyone else."
    >
      <Form submit="Save settings" onSubmit={save}>
        <Field label="Name" name="name" required maxLength={100} defaultValue={community.name} />
        <TextField label="Description" name="description" maxLength={500} defaultValue={community.description} />
        <Checkbox name="closed" defaultChecked={!community.public} label="By invitation only" />
        <Checkbox
          name="needs_approval"
          defaultChecked={community.needs_approval}
          label="A moderator approves each new phrase before others can use it"
        />
      </Form>
    </Section>
  );
}

function SentInvitations({ slug }: { slug: string }) {
  const path = "/api/communities/{slug}/invitations/";
  const invitations = api.useQuery("get", path, { params: { path: { slug }, query: { page: usePage() } } });
  const cancel = (username: string) =>
    http.DELETE("/api/communities/{slug}/invitations/{username}/", { params: { path: { slug, username } } });
  return (
    <Section title="Invitations" lead="Those you invite find the invitation on their Communities page.">
      <Rows query={invitations} empty={<p className="muted">None is waiting for an answer.</p>}>
        {({ username }) => (
          <Row key={username} actions={<ActionButton act={() => cancel(username)}>Take back</ActionButton>}>
            <p>
              <PersonLink name={username} />
            </p>
          </Row>
        )}
      </Rows>
      <UsernameButton
        label="Invite someone"
        submit="Invite"
        icon={UserPlus}
        onSubmit={(body) => http.POST(path, { params: { path: { slug } }, body })}
      />
    </Section>
  );
}

function InvitationLink({ slug }: { slug: string }) {
  const path = "/api/communities/{slug}/invitation-link/";
  const init = { params: { path: { slug } } };
  const code = api.useQuery("get", path, init).data?.code;
  const link = `${location.origin}/join/${slug}#${code}`;
  return (
    <Section title="Invitation link" lead="Whoever has the link can join, which suits a class or a team.">
      {code && <Field label="Link" name="link" readOnly value={link} />}
      <div className="row">
        {code ? (
          <>
            <CopyButton text={link}>Copy link</CopyButton>
            <ActionButton small={false} act={() => http.DELETE(path, init)}>
              Turn it off
            </ActionButton>
          </>
        ) : (
          <ActionButton icon={Link2} act={() => http.POST(path, init)}>
            Make a link
          </ActionButton>
        )}
      </div>
    </Section>
  );
}

function Deletion() {
  const { slug, name, world } = useCommunity();
  const navigate = useNavigate();
  async function remove(body: { confirm: string }) {
    await http.POST("/api/communities/{slug}/deletion/", { params: { path: { slug } }, body });
    await navigate("/communities");
    toast(`${name} is deleted.`);
  }
  return (
    <Section title="Delete the community" lead="This cannot be undone. To keep its language, export it first.">
      <div className="row">
        <LinkButton small reloadDocument icon={Download} to={`/api/communities/${slug}/grammar/`}>
          Export the grammar
        </LinkButton>
        <FormButton danger icon={Trash2} label="Delete the community" title={`Delete ${name}`} onSubmit={remove}>
          <p>Its phrases, citations, gallery, contests and their results go for good, for everyone.</p>
          <p>Nobody loses a build or a calendar. They move to “{world}”, where they stay private.</p>
          <Field label={`Type “${slug}” to confirm`} name="confirm" required autoComplete="off" />
        </FormButton>
      </div>
    </Section>
  );
}
