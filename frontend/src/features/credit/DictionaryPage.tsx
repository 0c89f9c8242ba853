import { keepPreviousData } from "@tanstack/react-query";
import { ArrowDown, BookOpen, Download, Upload } from "lucide-react";

import { api } from "@/api/client";
import { useCommunity } from "@/app/community";
import { worlds } from "@/app/features";
import { holds } from "@/features/communities/roles";
import { LinkButton } from "@/ui/Button";
import { Page } from "@/ui/Page";
import { Paged } from "@/ui/Paging";
import { useChoice, usePage, useParam } from "@/ui/params";
import { Phrase } from "@/ui/Phrase";
import { plural } from "@/ui/plural";
import { SearchBox } from "@/ui/SearchBox";
import { Segments } from "@/ui/Segments";
import { Empty } from "@/ui/States";
import { Tile } from "@/ui/Tile";

import styles from "./credit.module.css";
import { Status, type Rule } from "./parts";
import { useDrawing, usePreview } from "./previews";

const PAGE_SIZE = 24;
const ORDERS = { citations: "Most cited", newest: "Newest", pattern: "A to Z" };
const STATUSES = {
  usable: "In use",
  private: "Private to me",
  pending: "Awaiting approval",
  withdrawn: "Withdrawn",
  blocked: "Blocked",
};

export default function DictionaryPage() {
  const community = useCommunity();
  const { slug } = community;
  const [search, setSearch] = useParam("search");
  const [author, setAuthor] = useParam("author");
  const [sort, setSort] = useChoice("sort", ORDERS);
  const [status, setStatus] = useChoice("status", STATUSES);
  const query = { search, author, sort, status, page: usePage(), page_size: PAGE_SIZE };
  const rules = api.useQuery(
    "get",
    "/api/communities/{slug}/rules/",
    { params: { path: { slug }, query } },
    { placeholderData: keepPreviousData },
  );
  const filtered = Boolean(search || author || status !== "usable");

  return (
    <Page
      title="Dictionary"
      lead="Every phrase that this community has taught. The tinted words are slots, to fill as you like."
      actions={
        <>
          {holds(community, "organiser") && (
            <LinkButton icon={Upload} to={`/c/${slug}/import`}>
              Import
            </LinkButton>
          )}
          <LinkButton icon={Download} to={`/api/communities/${slug}/grammar/`} reloadDocument>
            Export
          </LinkButton>
        </>
      }
    >
      <div className={styles.filters}>
        <SearchBox label="Search for words" maxLength={200} defaultValue={search} onSearch={setSearch} />
        <SearchBox label="Author" maxLength={200} defaultValue={author} onSearch={setAuthor} />
        <select aria-label="Status" value={status} onChange={({ target }) => setStatus(target.value)}>
          {Object.entries(STATUSES).map(([value, caption]) => (
            <option key={value} value={value}>
              {caption}
            </option>
          ))}
        </select>
        <Segments label="Order" options={ORDERS} value={sort} onChange={setSort} />
      </div>
      <Paged
        query={rules}
        empty={
          <Empty icon={BookOpen} title={filtered ? "No rule fits that" : "Nothing has been taught yet"}>
            When a build does not understand your words, define them, and they will appear here.
          </Empty>
        }
      >
        {(shown) => (
          <ul className="grid">
            {shown.map((rule) => (
              <RuleTile key={rule.id} rule={rule} />
            ))}
          </ul>
        )}
      </Paged>
    </Page>
  );
}

function RuleTile({ rule }: { rule: Rule }) {
  const { data: preview } = usePreview(rule.id);
  const pictorial = worlds[useCommunity().world]?.pictorial;
  const draw = useDrawing(pictorial ? preview : undefined);
  const gloss = preview && (
    <p className={styles.gloss}>
      <code>{preview.example}</code>
      <ArrowDown />
      <code className="muted">{preview.program}</code>
    </p>
  );
  return (
    <Tile
      to={`/c/${useCommunity().slug}/rules/${rule.id}`}
      title={<Phrase pattern={rule.pattern} />}
      cover={draw ? draw("after", 220) : gloss}
    >
      {rule.author && `${rule.author} · `}
      {plural(rule.citations, "citation")} <Status of={rule} />
    </Tile>
  );
}
