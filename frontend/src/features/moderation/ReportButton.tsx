import { Flag } from "lucide-react";
import type { ReactNode } from "react";

import { FormButton } from "@/ui/Actions";
import { toast } from "@/ui/Toasts";

import { Reason } from "./Reason";

interface Props {
  subject: ReactNode;
  send: (body: { reason: string }) => Promise<unknown>;
}

export function ReportButton({ subject, send }: Props) {
  return (
    <FormButton<"reason">
      icon={Flag}
      label="Report"
      title={<>Report {subject}</>}
      submit="Send report"
      onSubmit={(body) => send(body).then(() => toast("Thank you. The moderators will look at it."))}
    >
      <Reason hint="Only the community's moderators see your report." />
    </FormButton>
  );
}
