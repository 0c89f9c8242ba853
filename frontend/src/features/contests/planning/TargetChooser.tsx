import { useMutation } from "@tanstack/react-query";
import { Box } from "lucide-react";
import type { ReactNode } from "react";

import { api, fileBody, http } from "@/api/client";
import { Field, SelectField } from "@/ui/Form";
import { plural } from "@/ui/plural";
import type { Voxel } from "@/voxels/cells";
import { VoxelPicture } from "@/voxels/VoxelPicture";

import styles from "./planning.module.css";

async function drawn(design: string) {
  const { data } = await http.GET("/api/targets/");
  return data!.find(({ name }) => name === design)!;
}

async function built(id: number) {
  const { data } = await http.GET("/api/builds/{id}/", { params: { path: { id } } });
  return data as { cells?: unknown };
}

async function uploaded(file: File) {
  const { data } = await http.POST("/api/targets/", { body: fileBody(file) });
  return data!;
}

interface Props {
  cells?: Voxel[] | null;
  onChoose: (cells: Voxel[]) => void;
  children: ReactNode;
}

export function TargetChooser({ cells, onChoose, children }: Props) {
  const { data: designs } = api.useQuery("get", "/api/targets/", {}, { staleTime: "static" });
  const { data: builds } = api.useQuery("get", "/api/builds/", { params: { query: { page_size: 200 } } });
  const { mutate: choose } = useMutation({
    mutationFn: (source: Promise<{ cells?: unknown }>) => source,
    onSuccess: (source) => onChoose(source.cells as Voxel[]),
  });

  return (
    <div className={`${styles.whole} ${styles.chooser}`}>
      <figure>
        {cells ? <VoxelPicture world={{ cells }} label="The target" width={240} height={170} /> : <Box aria-hidden />}
        <figcaption className="muted small">
          {cells ? `${plural(cells.length, "voxel")}, hidden until the round opens` : "No target yet"}
        </figcaption>
      </figure>
      <div className="stack">
        <SelectField
          label="Choose a target"
          name=""
          hint="A design comes in new sizes and colours each time."
          value=""
          onChange={({ target: { value } }) => choose(Number(value) ? built(Number(value)) : drawn(value))}
        >
          <option value="">A design, or one of your builds…</option>
          <optgroup label="Designs">
            {designs?.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </optgroup>
          <optgroup label="Your builds">
            {builds?.results
              .filter((build) => build.world === "voxels" && build.version > 0)
              .map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
          </optgroup>
        </SelectField>
        <Field
          label="Or open a .vox file"
          name=""
          type="file"
          accept=".vox,.json"
          onChange={({ target: { files } }) => files?.[0] && choose(uploaded(files[0]))}
        />
        {children}
      </div>
    </div>
  );
}
