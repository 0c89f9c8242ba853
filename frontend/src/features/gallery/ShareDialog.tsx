import { useState } from "react";

import { api, http } from "@/api/client";
import type { BuildRef } from "@/dialogue/messages";
import { Button, LinkButton } from "@/ui/Button";
import { CopyButton } from "@/ui/CopyButton";
import { ConfirmDialog, Dialog } from "@/ui/Dialog";
import { Checkbox, Field, Form } from "@/ui/Form";
import { Loaded } from "@/ui/States";

import styles from "./gallery.module.css";
import { itemPath, thumbnailUrl, type Item } from "./items";

/** Where an owner publishes a build, brings what is published up to date, or takes it down. */
export function ShareDialog({ build, onClose }: { build: BuildRef; onClose: () => void }) {
  const params = { path: { id: build.id } };
  const publication = api.useQuery("get", "/api/builds/{id}/publication/", { params });
  const [leaving, setLeaving] = useState(false);

  function publish({ title }: Record<"title", string>, form: FormData) {
    const body = { title, listed: form.has("listed"), timelapse: form.has("timelapse") };
    return http.PUT("/api/builds/{id}/publication/", { params, body });
  }

  if (leaving)
    return (
      <ConfirmDialog
        title="Take it down?"
        action="Take it down"
        onConfirm={() => http.DELETE("/api/builds/{id}/publication/", { params })}
        onClose={onClose}
      >
        Its link stops working and its likes go. Your build stays, and so do other people’s remixes.
      </ConfirmDialog>
    );
  return (
    <Dialog title="Share this build" onClose={onClose}>
      <Loaded query={publication}>
        {({ item }) => (
          <>
            {item && <Published item={item} onTakeDown={() => setLeaving(true)} />}
            <Form submit={item ? "Publish again" : "Publish"} onSubmit={publish}>
              <Field
                label="Title"
                name="title"
                defaultValue={item?.title ?? build.name}
                required
                autoComplete="off"
                hint="People see the build as it is now. Later steps stay private until you publish again."
              />
              <Checkbox name="listed" defaultChecked={item?.listed ?? true} label="List it in the gallery" />
              <Checkbox
                name="timelapse"
                defaultChecked={item?.timelapse ?? true}
                label="Show how it was made, with the commands typed"
              />
            </Form>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

function Published({ item, onTakeDown }: { item: Item; onTakeDown: () => void }) {
  const audience = item.public ? "Anyone with the link can see it." : "Only members of this community can see it.";
  return (
    <div className={styles.published}>
      <img src={thumbnailUrl(item)} alt="" />
      <div className="stack">
        <p role="status">{item.hidden ? "A moderator has hidden it." : `Published. ${audience}`}</p>
        <div className="row">
          <CopyButton small text={location.origin + itemPath(item.key)}>
            Copy link
          </CopyButton>
          <LinkButton small to={itemPath(item.key)}>
            View
          </LinkButton>
          <Button small variant="quiet" disabled={item.hidden} onClick={onTakeDown}>
            Take down
          </Button>
        </div>
      </div>
    </div>
  );
}
