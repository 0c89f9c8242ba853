import type { ComponentProps } from "react";

type Props = { label: string; onSearch: (text: string) => void } & ComponentProps<"input">;

export function SearchBox({ label, onSearch, ...input }: Props) {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      onChange={({ target }) => onSearch(target.value)}
      {...input}
    />
  );
}
