import type { Schemas } from "@/api/client";

export type Role = Schemas["RoleEnum"];

/** From the most powers to the fewest. */
export const ROLES: Record<Role, string> = {
  owner: "Owner",
  moderator: "Moderator",
  organiser: "Organiser",
  builder: "Builder",
};

/** Whether someone may do all that a role may. */
export function holds(someone: { role: Role }, role: Role): boolean {
  const order = Object.keys(ROLES);
  return order.indexOf(someone.role) <= order.indexOf(role);
}
