import { useLocation, useNavigate, useParams } from "react-router";

import { http } from "@/api/client";
import { hasStatus } from "@/api/errors";
import { Form } from "@/ui/Form";
import { Page } from "@/ui/Page";

export default function JoinPage() {
  const { slug = "" } = useParams();
  const code = useLocation().hash.slice(1);
  const navigate = useNavigate();

  async function join() {
    await http.POST("/api/communities/{slug}/join/", { params: { path: { slug } }, body: { code } }).catch((error) => {
      throw hasStatus(error, 404) ? new Error("This link no longer works. Ask its sender for another.") : error;
    });
    await navigate(`/c/${slug}`, { replace: true });
  }

  return (
    <Page narrow title="You are invited" lead={`Join ${slug} to build in its language, and to teach it yours.`}>
      <Form submit="Join" onSubmit={join} />
    </Page>
  );
}
