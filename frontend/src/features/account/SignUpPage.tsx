import { Link, useLocation, useNavigate } from "react-router";

import { signUp, type Credentials } from "@/api/session";
import { startFirstBuild } from "@/features/builds/start";
import { Form } from "@/ui/Form";
import { Page } from "@/ui/Page";

import { CredentialFields } from "./CredentialFields";

export default function SignUpPage() {
  const { state } = useLocation();
  const navigate = useNavigate();

  async function join(credentials: Credentials) {
    await signUp(credentials);
    await navigate(state?.next ?? (await startFirstBuild()), { replace: true });
  }

  return (
    <Page narrow title="Create an account" lead="A name and a password, and you are building.">
      <div className="card">
        <Form submit="Create account" onSubmit={join}>
          <CredentialFields isNew />
        </Form>
      </div>
      <p className="muted">
        Been here before?{" "}
        <Link to="/login" state={state}>
          Log in
        </Link>
      </p>
    </Page>
  );
}
