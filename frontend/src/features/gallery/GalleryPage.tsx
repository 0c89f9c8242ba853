import { keepPreviousData } from "@tanstack/react-query";
import { Images } from "lucide-react";

import { api } from "@/api/client";
import { Badge } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { Paged } from "@/ui/Paging";
import { usePage, useParam } from "@/ui/params";
import { SearchBox } from "@/ui/SearchBox";
import { Segments } from "@/ui/Segments";
import { Empty } from "@/ui/States";
import { Tile } from "@/ui/Tile";
import { Time } from "@/ui/Time";

import { itemPath, thumbnailUrl, type Item } from "./items";
import { LikeButton } from "./LikeButton";

const PAGE_SIZE = 24;

export default function GalleryPage({ community }: { community?: string }) {
  const [search, setSearch] = useParam("search");
  const [order, setOrder] = useParam("order", "newest");
  const [author] = useParam("author");
  const sorting = order === "liked" ? "liked" : "newest";
  const query = { community, search, author, order: sorting, page: usePage(), page_size: PAGE_SIZE } as const;
  const items = api.useQuery("get", "/api/gallery/", { params: { query } }, { placeholderData: keepPreviousData });

  return (
    <Page
      title={author ? `Built by ${author}` : "Gallery"}
      lead="What people have built. Open one to look around it, or remix it into something of your own."
    >
      <div className="row spread">
        <SearchBox label="Search titles" defaultValue={search} onSearch={setSearch} />
        <Segments
          label="Order"
          options={{ newest: "Newest", liked: "Most liked" }}
          value={sorting}
          onChange={setOrder}
        />
      </div>
      <Paged
        query={items}
        empty={
          <Empty icon={Images} title={search ? "No title has those words" : "Nothing on show yet"}>
            To put a build here, open it and choose Share.
          </Empty>
        }
      >
        {(shown) => (
          <ul className="grid">
            {shown.map((item) => (
              <ItemTile key={item.key} item={item} />
            ))}
          </ul>
        )}
      </Paged>
    </Page>
  );
}

function ItemTile({ item }: { item: Item }) {
  return (
    <Tile
      to={itemPath(item.key)}
      title={item.title}
      cover={<img src={thumbnailUrl(item)} alt="" loading="lazy" />}
      action={<LikeButton small variant="quiet" item={item} />}
    >
      {item.remix_of && "remixed by "}
      {item.author} · <Time at={item.published_at} /> {item.hidden && <Badge tone="warn">hidden</Badge>}
    </Tile>
  );
}
