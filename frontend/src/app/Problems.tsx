import { useRouteError } from "react-router";

import { messageOf } from "@/api/errors";
import { Button, LinkButton } from "@/ui/Button";
import { Page } from "@/ui/Page";

export function NotFound() {
  return (
    <Page narrow title="Nothing here" lead="This page does not exist, or it has not been shared with you.">
      <LinkButton to="/">Go to the home page</LinkButton>
    </Page>
  );
}

export function Crashed() {
  return (
    <Page narrow title="This page stopped working" lead="Everything that you had accepted is saved.">
      <code>{messageOf(useRouteError())}</code>
      <Button onClick={() => location.reload()}>Reload</Button>
    </Page>
  );
}
