import { Download, KeyRound, Mail, Trash2 } from "lucide-react";

import { api, http, type Schemas } from "@/api/client";
import { logOut } from "@/api/session";
import { PersonLink } from "@/features/people/PersonLink";
import { FormButton } from "@/ui/Actions";
import { LinkButton } from "@/ui/Button";
import { Field, Form, SelectField, TextField } from "@/ui/Form";
import { Page } from "@/ui/Page";
import { Section } from "@/ui/Section";
import { Loaded } from "@/ui/States";
import { toast } from "@/ui/Toasts";

import { CurrentPassword, NewPassword } from "./PasswordFields";
import { Tokens } from "./Tokens";

type Props = { me: Schemas["OwnProfile"] };

export default function AccountPage() {
  return (
    <Page title="Account">
      <Loaded query={api.useQuery("get", "/api/me/")}>
        {(me) => (
          <>
            <Profile me={me} />
            <LoggingIn me={me} />
            <Section title="API tokens" lead="A token lets a script do whatever you can.">
              <Tokens username={me.username} />
            </Section>
            <Data />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Profile({ me }: Props) {
  const zones = new Set(["UTC", ...[me.timezone, ...Intl.supportedValuesOf("timeZone")].toSorted()]);
  const lead = (
    <>
      Others know you as <PersonLink name={me.username} />.
    </>
  );
  return (
    <Section title="Profile" lead={lead}>
      <Form<"about" | "timezone">
        submit="Save profile"
        onSubmit={(body) => http.PATCH("/api/me/", { body }).then(() => toast("Your profile is saved."))}
      >
        <TextField label="About you" name="about" maxLength={500} defaultValue={me.about} />
        <SelectField label="Time zone" name="timezone" defaultValue={me.timezone} hint="Your calendars are read in it.">
          {[...zones].map((zone) => (
            <option key={zone} value={zone}>
              {zone.replaceAll("_", " ")}
            </option>
          ))}
        </SelectField>
      </Form>
    </Section>
  );
}

function LoggingIn({ me }: Props) {
  return (
    <Section title="Logging in" lead="An email address is used only to reset your password. Nobody else sees it.">
      <p>{me.email ? `Your address is ${me.email}.` : "You have given no email address."}</p>
      <div className="row">
        <FormButton<"email" | "password">
          icon={Mail}
          label={me.email ? "Change address" : "Add an address"}
          title="Email address"
          submit="Save"
          onSubmit={(body) => http.PUT("/api/me/email/", { body })}
        >
          <Field label="Email address" name="email" type="email" autoComplete="email" defaultValue={me.email} />
          <CurrentPassword />
        </FormButton>
        <FormButton<"password" | "new_password">
          icon={KeyRound}
          label="Change password"
          title="Change password"
          onSubmit={(body) => http.PUT("/api/me/password/", { body }).then(() => toast("Your password is changed."))}
        >
          <CurrentPassword />
          <NewPassword />
        </FormButton>
      </div>
    </Section>
  );
}

function Data() {
  return (
    <Section title="Your data" lead="Take a copy of all that is kept about you, or have it deleted.">
      <div className="row">
        <LinkButton small reloadDocument icon={Download} to="/api/me/export/">
          Download my data
        </LinkButton>
        <FormButton<"password">
          danger
          icon={Trash2}
          label="Delete my account"
          title="Delete your account"
          onSubmit={(body) => http.POST("/api/me/deletion/", { body }).then(logOut)}
        >
          <p>
            Your profile, friends and builds go for good. The phrases that you shared stay in their languages, without
            your name.
          </p>
          <CurrentPassword />
        </FormButton>
      </div>
    </Section>
  );
}
