import { Plus } from "lucide-react";
import { useState } from "react";

import { api, http } from "@/api/client";
import { ActionButton, FormButton } from "@/ui/Actions";
import { CopyButton } from "@/ui/CopyButton";
import { Field } from "@/ui/Form";
import { Notice } from "@/ui/Notice";
import { usePage } from "@/ui/params";
import { Row, Rows } from "@/ui/Rows";
import { Time } from "@/ui/Time";

import { CurrentPassword } from "./PasswordFields";

export function Tokens({ username }: { username: string }) {
  const tokens = api.useQuery("get", "/api/me/tokens/", { params: { query: { page: usePage() } } });
  const [fresh, setFresh] = useState<string>();

  async function issue(fields: Record<"name" | "password", string>) {
    const { data } = await http.POST("/api/tokens/", { body: { username, ...fields } });
    setFresh(data!.token);
  }

  return (
    <>
      {fresh && (
        <Notice tone="accent">
          <div className="stack">
            <p>
              Copy your token now, as it is not shown again: <code>{fresh}</code>
            </p>
            <div>
              <CopyButton text={fresh}>Copy token</CopyButton>
            </div>
          </div>
        </Notice>
      )}
      <Rows query={tokens} empty={<p className="muted">You have none.</p>}>
        {({ id, name, created_at }) => (
          <Row
            key={id}
            actions={
              <ActionButton act={() => http.DELETE("/api/me/tokens/{id}/", { params: { path: { id } } })}>
                Revoke
              </ActionButton>
            }
          >
            <p>
              {name || "Unnamed"}{" "}
              <span className="muted small">
                · <Time at={created_at} />
              </span>
            </p>
          </Row>
        )}
      </Rows>
      <div className="row">
        <FormButton icon={Plus} label="New token" title="New token" submit="Create token" onSubmit={issue}>
          <Field label="What is it for?" name="name" required maxLength={100} autoComplete="off" />
          <CurrentPassword />
        </FormButton>
      </div>
    </>
  );
}
