import {
  Box3,
  Mesh,
  PlaneGeometry,
  Raycaster,
  Scene,
  Sphere,
  Vector2,
  Vector3,
  WebGLRenderer,
  type Quaternion,
} from "three";

import { CameraRig } from "./camera";
import type { Cell, Voxel } from "./cells";
import { Layer } from "./layer";
import { GROUND_LEVEL, groundMaterial, markingMaterials, MARKINGS, shadowMaterial, solidMaterial } from "./materials";
import { gridOf, VoxelModel } from "./model";
import { groundHit, voxelHit, type Hit } from "./picking";

export type MarkKind = keyof typeof MARKINGS;

/** Shadows draw every face a second time, which larger builds cannot spare. */
const MOST_VOXELS_SHADOWED = 20_000;
/** The ground's radius, in camera distances. */
const GROUND_REACH = 0.75;
/** The camera does not chase these. */
const UNFRAMED = new Set(["pointed", "theirs"]);

/** Everything in the 3D view. It draws a frame only when something has changed. */
export class Stage {
  readonly rig: CameraRig;
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly ground = new Mesh(new PlaneGeometry(2, 2).rotateX(-Math.PI / 2), groundMaterial());
  private readonly shadow = shadowMaterial();
  private readonly build = new Layer("build", [solidMaterial(), this.shadow], 0);
  private readonly marks = new Map<MarkKind, Layer>();
  private readonly resizing = new ResizeObserver(() => this.resize());
  private readonly bounds = new Box3();
  private model = new VoxelModel();
  private needs: "fit" | "follow" | null = null;
  private frame = 0;

  /** Throws if the browser has no WebGL. */
  constructor(
    readonly host: HTMLElement,
    private readonly onTurn: (orientation: Quaternion) => void,
  ) {
    this.renderer = new WebGLRenderer({ alpha: true, antialias: true, stencil: true });
    const canvas = host.appendChild(this.renderer.domElement);
    this.rig = new CameraRig(canvas, this.invalidate);
    Object.entries(MARKINGS).forEach(([kind, marking], index) =>
      this.marks.set(kind as MarkKind, new Layer(kind, markingMaterials(marking), 2 + 2 * index)),
    );
    this.scene.add(this.ground, this.build, ...this.marks.values());
    this.resizing.observe(host);
    canvas.addEventListener("webglcontextrestored", this.invalidate);
  }

  /** Draws a model and keeps up with its changes, as does the camera unless it is `still`. Returns how to stop. */
  watch(model: VoxelModel, still = false) {
    this.model = model;
    const update = (chunks?: Set<number>) => {
      this.build.show(model.grid, chunks);
      this.shadow.visible = model.grid.size <= MOST_VOXELS_SHADOWED;
      if (!still) this.needs ??= "follow";
      this.invalidate();
    };
    this.needs = "fit";
    update();
    return model.subscribe(update);
  }

  /** Marks exactly these cells as being of a kind, in their own colours unless one is given. */
  mark(kind: MarkKind, cells: readonly (Cell | Voxel)[], colour?: string) {
    this.marks.get(kind)!.show(gridOf(cells, colour));
    if (!UNFRAMED.has(kind)) this.needs ??= "follow";
    this.invalidate();
  }

  fit() {
    this.rig.fit(this.content);
  }

  hit({ clientX, clientY }: { clientX: number; clientY: number }): Hit | null {
    const { left, top, width, height } = this.host.getBoundingClientRect();
    const caster = new Raycaster();
    const pointer = new Vector2((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height);
    caster.setFromCamera(pointer, this.rig.camera);
    return (
      voxelHit(caster.ray, this.model.grid, this.bounds) ??
      groundHit(caster.ray, (1 + 2 * GROUND_REACH) * this.rig.distance)
    );
  }

  dispose() {
    cancelAnimationFrame(this.frame);
    this.resizing.disconnect();
    const parts = [this.build, ...this.marks.values(), this.ground.geometry, this.ground.material, this.rig.controls];
    for (const part of [...parts, this.renderer]) part.dispose();
    // Browsers allow a page only a few contexts, and free them late.
    this.renderer.forceContextLoss();
    this.renderer.domElement.remove();
  }

  private get content(): Sphere {
    return this.bounds.getBoundingSphere(new Sphere());
  }

  private readonly invalidate = () => {
    this.frame ||= requestAnimationFrame(() => this.draw());
  };

  private resize() {
    const { clientWidth: width, clientHeight: height } = this.host;
    if (!width || !height) return;
    this.renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, 2));
    this.rig.resize(width / height);
    // Resizing blanks the canvas, and the next frame would be too late.
    this.draw();
  }

  private draw() {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    if (this.needs) this.reframe();
    this.rig.advance(this.content);
    this.ground.position.copy(this.rig.controls.target).setY(GROUND_LEVEL);
    this.ground.scale.setScalar(GROUND_REACH * this.rig.distance);
    this.renderer.render(this.scene, this.rig.camera);
    this.onTurn(this.rig.camera.quaternion);
  }

  private reframe() {
    this.bounds.makeEmpty();
    for (const layer of [this.build, ...this.marks.values()])
      if (!UNFRAMED.has(layer.name)) layer.addBoundsTo(this.bounds);
    if (this.bounds.isEmpty()) this.bounds.expandByPoint(new Vector3());
    if (this.needs === "fit") this.rig.fit(this.content, { atOnce: true });
    else this.rig.follow(this.content);
    this.needs = null;
  }
}
