import { Link, Navigate, useLocation } from "react-router";

import { logIn, useUser } from "@/api/session";
import { Form } from "@/ui/Form";
import { Page } from "@/ui/Page";

import { CredentialFields } from "./CredentialFields";

export default function LogInPage() {
  const { state } = useLocation();
  if (useUser()) return <Navigate to={state?.next ?? "/builds"} replace />;
  return (
    <Page narrow title="Log in" lead="Your builds and phrases are as you left them.">
      <div className="card">
        <Form submit="Log in" onSubmit={logIn}>
          <CredentialFields />
        </Form>
      </div>
      <p className="muted">
        New here?{" "}
        <Link to="/signup" state={state}>
          Create an account
        </Link>
        <br />
        <Link to="/reset-password">Forgotten your password?</Link>
      </p>
    </Page>
  );
}
