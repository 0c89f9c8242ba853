import { useState } from "react";
import { useLocation, useNavigate } from "react-router";

import { http } from "@/api/client";
import { logIn } from "@/api/session";
import { Field, Form } from "@/ui/Form";
import { Notice } from "@/ui/Notice";
import { Page } from "@/ui/Page";

import { NewPassword } from "./PasswordFields";

export default function ResetPage() {
  const key = useLocation().hash.slice(1);
  return (
    <Page narrow title="Reset your password">
      <div className="card">{key ? <Choose resetKey={key} /> : <Ask />}</div>
    </Page>
  );
}

function Ask() {
  const [sent, setSent] = useState(false);
  if (sent) return <Notice>If an account has that address, a link is on its way to it.</Notice>;
  return (
    <Form<"email">
      submit="Send me a link"
      onSubmit={(body) => http.POST("/api/password-reset/", { body }).then(() => setSent(true))}
    >
      <Field
        label="Email address"
        name="email"
        type="email"
        required
        autoComplete="email"
        hint="If your account has none, ask the site's administrator for a link."
      />
    </Form>
  );
}

function Choose({ resetKey }: { resetKey: string }) {
  const navigate = useNavigate();
  async function reset({ new_password }: { new_password: string }) {
    const { data } = await http.POST("/api/password-reset/confirm/", { body: { key: resetKey, new_password } });
    await logIn({ username: data!.username, password: new_password });
    await navigate("/builds", { replace: true });
  }
  return (
    <Form submit="Set password" onSubmit={reset}>
      <NewPassword />
    </Form>
  );
}
