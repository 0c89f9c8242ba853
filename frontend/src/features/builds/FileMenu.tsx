import { useMutation } from "@tanstack/react-query";
import { Download, FolderOpen, Upload } from "lucide-react";
import { useRef } from "react";

import { api, fileBody, http } from "@/api/client";
import { Menu } from "@/ui/Menu";
import { plural } from "@/ui/plural";
import { toast } from "@/ui/Toasts";

async function upload(id: number, file: File) {
  const { data } = await http.POST("/api/builds/{id}/import/", { params: { path: { id } }, body: fileBody(file) });
  toast(data!.changed ? `Imported ${file.name}. Undo takes it back.` : `${file.name} has nothing new for this build.`);
  if (data!.problems.length) toast(`${plural(data!.problems.length, "item")} in it could not be read.`, "danger");
}

/** Fetched, and not linked to, so that a refusal is shown instead of saved. */
async function save(id: number, extension: string, name: string) {
  const params = { path: { id, extension } };
  const { data } = await http.GET("/api/builds/{id}/export/{extension}/", { params, parseAs: "blob" });
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(data!),
    download: `${name}.${extension}`,
  });
  link.click();
  URL.revokeObjectURL(link.href);
}

/** Import and export, in whichever formats the build's world has. */
export function FileMenu({ build: { id, name } }: { build: { id: number; name: string } }) {
  const chooser = useRef<HTMLInputElement>(null);
  const init = { params: { path: { id } } };
  const { data: formats = [] } = api.useQuery("get", "/api/builds/{id}/formats/", init, { staleTime: "static" });
  const opening = useMutation({ mutationFn: (file: File) => upload(id, file) });
  const saving = useMutation({ mutationFn: (extension: string) => save(id, extension, name) });
  const opens = formats.filter((format) => format.opens).map((format) => `.${format.extension}`);

  return (
    <>
      <Menu small icon={FolderOpen} label="File" aria-busy={opening.isPending || saving.isPending}>
        <button onClick={() => chooser.current!.click()}>
          <Upload aria-hidden /> Import <span className="muted small">{opens.join(" ")}</span>
        </button>
        {formats.map(({ extension, title }) => (
          <button key={extension} onClick={() => saving.mutate(extension)}>
            <Download aria-hidden /> Save as {title} <span className="muted small">.{extension}</span>
          </button>
        ))}
      </Menu>
      <input
        ref={chooser}
        type="file"
        hidden
        accept={opens.join()}
        onChange={({ target }) => {
          if (target.files?.[0]) opening.mutate(target.files[0]);
          // So that choosing the same file again is a change.
          target.value = "";
        }}
      />
    </>
  );
}
