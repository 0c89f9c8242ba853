import { BookOpen, Footprints } from "lucide-react";
import { useCallback, useMemo, useState, useSyncExternalStore, type ReactNode } from "react";
import { useSearchParams } from "react-router";

import type { Dialogue } from "@/dialogue/dialogue";
import { useDialogue, usePreview } from "@/dialogue/hooks";
import type { Mirror } from "@/dialogue/session";
import { Workbench } from "@/dialogue/Workbench";
import { selectCommand, type Cell, type Ghost, type VoxelChanges, type VoxelWorld } from "@/voxels/cells";
import { VoxelModel } from "@/voxels/model";
import { VoxelView } from "@/voxels/VoxelView";

import { useTheirSelections } from "./companions";
import { Ideas } from "./Ideas";
import { Reference } from "./Reference";
import { summary } from "./summary";
import { Tool } from "./Tool";
import { Tutorial } from "./Tutorial";

/** What a page that embeds the studio can see and drive. */
export interface StudioParts {
  model: VoxelModel;
  dialogue: Dialogue<VoxelChanges>;
}

interface Props {
  buildId: number;
  /** Controls for the toolbar. */
  tools?: (parts: StudioParts) => ReactNode;
  /** A column beside the view. */
  panel?: (parts: StudioParts) => ReactNode;
  /** A target to draw over the build. It is asked again when the build changes, so keep its identity otherwise. */
  ghost?: (model: VoxelModel) => Ghost | undefined;
}

function mirrorOf(model: VoxelModel): Mirror<VoxelChanges> {
  return {
    reset: (world) => model.reset(world as VoxelWorld),
    apply: (changes, own) => model.apply(own ? changes : { ...changes, selected: null }),
  };
}

/** The voxel editor. Give it a `key` if its build can change. */
export function Studio({ buildId, tools, panel, ghost }: Props) {
  const [model] = useState(() => new VoxelModel());
  const [mirror] = useState(() => mirrorOf(model));
  const dialogue = useDialogue(buildId, mirror);
  const parts = { model, dialogue };
  const [referenceOpen, setReferenceOpen] = useState(false);
  const [params, setParams] = useSearchParams();
  const tutorialOpen = params.has("tutorial");
  const toggleTutorial = () => (setParams(tutorialOpen ? "" : "tutorial", { replace: true }), dialogue.focus());

  return (
    <Workbench
      dialogue={dialogue}
      summarise={(changes) => summary(model, changes)}
      tools={
        <>
          {tools?.(parts)}
          {!panel && <Tool label="Tutorial" icon={Footprints} aria-pressed={tutorialOpen} onClick={toggleTutorial} />}
          <Tool
            label="Reference"
            icon={BookOpen}
            aria-pressed={referenceOpen}
            onClick={() => setReferenceOpen(!referenceOpen)}
          />
        </>
      }
      guide={tutorialOpen && <Tutorial dialogue={dialogue} onClose={toggleTutorial} />}
      idle={!tutorialOpen && <Ideas dialogue={dialogue} />}
      panel={
        (panel || referenceOpen) && (
          <>
            {panel?.(parts)}
            {referenceOpen && <Reference onRun={(words) => dialogue.run(words)} />}
          </>
        )
      }
    >
      <View {...parts} ghost={ghost} />
    </Workbench>
  );
}

function View({ model, dialogue, ghost }: StudioParts & Pick<Props, "ghost">) {
  const version = useSyncExternalStore(model.subscribe, () => model.version);
  // oxlint-disable-next-line react/exhaustive-deps -- the model changes in place, and its version says when
  const difference = useMemo(() => ghost?.(model), [ghost, model, version]);
  const theirs = useTheirSelections(dialogue.session);
  const pick = useCallback((cell: Cell) => selectCell({ model, dialogue }, cell), [model, dialogue]);
  return (
    <VoxelView
      model={model}
      label="Your build"
      preview={usePreview(dialogue)}
      ghost={difference}
      theirs={theirs}
      onPick={pick}
    />
  );
}

/** In a definition a click is a move from the cursor, so that the phrase works wherever it is used. */
function selectCell({ model, dialogue }: StudioParts, cell: Cell) {
  const defining = dialogue.session.store.getState().seat.definitions.length > 0;
  // While a command is on its way, it is not known where the cursor will be.
  const cursor = model.selected.length === 1 && !dialogue.state.sending.length ? model.selected[0] : undefined;
  void dialogue.run(selectCommand(cell, defining ? cursor : undefined));
  dialogue.focus();
}
