import { useMutation } from "@tanstack/react-query";
import { UserPlus } from "lucide-react";
import { Link, useNavigate } from "react-router";

import { api, http } from "@/api/client";
import { useUser } from "@/api/session";
import type { BuildRef } from "@/dialogue/messages";
import { Button } from "@/ui/Button";
import { CopyButton } from "@/ui/CopyButton";
import { Dialog } from "@/ui/Dialog";
import { Badge, Notice } from "@/ui/Notice";
import { Loaded } from "@/ui/States";

/** A toast would be behind the dialog. */
const ERROR_IN_PLACE = { meta: { showsOwnError: true } };

/** Who builds here. The owner invites and removes friends, and a guest can leave. */
export function PeopleDialog({ build: { id, owner }, onClose }: { build: BuildRef; onClose: () => void }) {
  const me = useUser()?.username;
  const navigate = useNavigate();
  const builders = api.useQuery("get", "/api/builds/{id}/builders/", { params: { path: { id } } });
  const removing = useMutation({
    async mutationFn(username: string) {
      await http.DELETE("/api/builds/{id}/builders/{username}/", { params: { path: { id, username } } });
      if (username === me) await navigate("/builds");
    },
    ...ERROR_IN_PLACE,
  });

  return (
    <Dialog title="Build together" onClose={onClose}>
      <p className="muted">
        Everyone here sees each step at once. Each has their own selection, and undoes only their own steps.
      </p>
      <Loaded query={builders}>
        {(seated) => (
          <>
            <ul className="stack" aria-label="Builders">
              {seated.map(({ username }) => (
                <li key={username} className="row spread">
                  <strong>{username}</strong>
                  {username === owner && <Badge>owner</Badge>}
                  {username !== owner && (me === owner || me === username) && (
                    <Button small variant="quiet" onClick={() => removing.mutate(username)}>
                      {username === me ? "Leave" : "Remove"}
                      {username !== me && <span className="visually-hidden"> {username}</span>}
                    </Button>
                  )}
                </li>
              ))}
            </ul>
            {removing.error && <Notice tone="danger">{removing.error.message}</Notice>}
            {me === owner && <Invitations id={id} seated={seated.map(({ username }) => username)} />}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

function Invitations({ id, seated }: { id: number; seated: string[] }) {
  const friends = api.useQuery("get", "/api/me/friends/", { params: { query: { page_size: 500 } } });
  const inviting = useMutation({
    mutationFn: (username: string) =>
      http.POST("/api/builds/{id}/builders/", { params: { path: { id } }, body: { username } }),
    ...ERROR_IN_PLACE,
  });
  const others = friends.data?.results.filter(
    (each) => each.friendship === "friends" && !seated.includes(each.username),
  );

  return (
    <>
      {Boolean(others?.length) && (
        <ul className="stack" aria-label="Friends to invite">
          {others!.map(({ username }) => (
            <li key={username} className="row spread">
              {username}
              <Button small icon={UserPlus} aria-label={`Invite ${username}`} onClick={() => inviting.mutate(username)}>
                Invite
              </Button>
            </li>
          ))}
        </ul>
      )}
      {inviting.error && <Notice tone="danger">{inviting.error.message}</Notice>}
      <p className="muted small">
        You can invite your <Link to="/friends">friends</Link>. They then find this build under My builds, or at its
        address.
      </p>
      {seated.length > 1 && (
        <div>
          <CopyButton small text={location.origin + location.pathname}>
            Copy the address
          </CopyButton>
        </div>
      )}
    </>
  );
}
