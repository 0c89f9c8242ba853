import { CalendarDays } from "lucide-react";

/** No picture of the events, which are nobody's business who happens to see the list. */
export default function Cover() {
  return <CalendarDays aria-hidden />;
}
