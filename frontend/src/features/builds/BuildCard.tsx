import { Ellipsis, Pencil, Shapes, Trash2 } from "lucide-react";
import { Suspense, useState } from "react";

import { http, type Schemas } from "@/api/client";
import { useUser } from "@/api/session";
import { buildPath } from "@/app/community";
import { buildNoun, worlds } from "@/app/features";
import { ConfirmDialog, Dialog } from "@/ui/Dialog";
import { Field, Form } from "@/ui/Form";
import { Menu } from "@/ui/Menu";
import { Tile } from "@/ui/Tile";
import { Time } from "@/ui/Time";

export function BuildCard({ build }: { build: Schemas["Build"] }) {
  const [dialog, setDialog] = useState<"rename" | "delete">();
  const close = () => setDialog(undefined);
  const params = { path: { id: build.id } };
  const owned = build.owner === useUser()?.username;
  const Cover = worlds[build.world]?.Cover;
  const noun = buildNoun(build);

  const options = owned && (
    <>
      <Menu small icon={Ellipsis} aria-label={`Options for ${build.name}`}>
        <button onClick={() => setDialog("rename")}>
          <Pencil aria-hidden /> Rename
        </button>
        <button onClick={() => setDialog("delete")}>
          <Trash2 aria-hidden /> Delete
        </button>
      </Menu>
      {dialog === "rename" && (
        <Dialog title={`Rename ${noun}`} onClose={close}>
          <Form<"name">
            submit="Rename"
            onSubmit={(body) => http.PATCH("/api/builds/{id}/", { params, body }).then(close)}
            onCancel={close}
          >
            <Field label="Name" name="name" defaultValue={build.name} required autoComplete="off" />
          </Form>
        </Dialog>
      )}
      {dialog === "delete" && (
        <ConfirmDialog
          title={`Delete “${build.name}”?`}
          action={`Delete ${noun}`}
          onConfirm={() => http.DELETE("/api/builds/{id}/", { params })}
          onClose={close}
        >
          The {noun} and its history go for good, for any guests too, and it leaves the gallery if it is there. Phrases
          that you taught in it stay.
        </ConfirmDialog>
      )}
    </>
  );
  const cover = <Suspense>{Cover ? <Cover build={build} /> : <Shapes />}</Suspense>;
  return (
    <Tile to={buildPath(build)} title={build.name} cover={cover} action={options}>
      {owned ? build.community : `${build.owner}’s`} · <Time at={build.updated_at} />
    </Tile>
  );
}
