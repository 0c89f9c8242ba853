import { MathUtils, PerspectiveCamera, Sphere, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

const FIELD_OF_VIEW = 32;
/** From the front, a little to the right and above. */
const FIRST_BEARING = new Vector3(0.5, 0.46, 0.86);
const LEAST_RADIUS = 5;
const MARGIN = 1.12;
const GLIDE_MS = 280;
const KEY_TURN = Math.PI / 16;
const KEY_PAN_PX = 40;
const KEY_ZOOM = 0.8;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** An orbiting camera that keeps the build in frame, until the viewer pans or zooms it somewhere else. */
export class CameraRig {
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW);
  readonly controls: OrbitControls;
  private framed = new Sphere();
  private glide?: { from: Sphere; start: number };

  constructor(
    canvas: HTMLCanvasElement,
    private readonly onChange: () => void,
  ) {
    this.camera.position.copy(FIRST_BEARING);
    this.controls = new OrbitControls(this.camera, canvas);
    Object.assign(this.controls, { minDistance: 2, maxDistance: 40_000, zoomToCursor: true });
    this.controls.addEventListener("change", onChange);
    this.controls.addEventListener("start", () => (this.glide = undefined));
  }

  get distance(): number {
    return this.controls.getDistance();
  }

  /** How far away a sphere of radius 1 just fills the view. */
  private get unitDistance(): number {
    const half = Math.atan(Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2)) * Math.min(1, this.camera.aspect));
    return 1 / Math.sin(half);
  }

  private get inView(): Sphere {
    return new Sphere(this.controls.target.clone(), this.distance / this.unitDistance);
  }

  private get following(): boolean {
    const { center, radius } = this.inView;
    const drift = center.distanceTo(this.framed.center) + Math.abs(radius - this.framed.radius);
    return Boolean(this.glide) || drift < 0.01;
  }

  fit(content: Sphere, { atOnce = false } = {}) {
    this.framed = new Sphere(content.center.clone(), Math.max(content.radius * MARGIN, LEAST_RADIUS));
    this.glide = { from: this.inView, start: atOnce || calm.matches ? -Infinity : performance.now() };
    this.onChange();
  }

  /** Fits again only when the content has left the frame or shrunk a lot, so that typing does not shake the view. */
  follow(content: Sphere) {
    const spills = content.center.distanceTo(this.framed.center) + content.radius > this.framed.radius;
    const shrunk = Math.max(content.radius * MARGIN, LEAST_RADIUS) < this.framed.radius / 2;
    if (this.following && (spills || shrunk)) this.fit(content);
  }

  resize(aspect: number) {
    const { inView } = this;
    this.camera.aspect = aspect;
    this.look(inView);
  }

  zoom(direction: "in" | "out") {
    this.glide = undefined;
    if (direction === "in") this.controls.dollyIn(KEY_ZOOM);
    else this.controls.dollyOut(KEY_ZOOM);
  }

  /** Arrows orbit, or with Shift pan; plus and minus zoom. Returns whether the key was one of those. */
  press({ key, shiftKey }: { key: string; shiftKey: boolean }): boolean {
    const arrow = ARROWS[key];
    if (arrow && shiftKey) this.controls.pan(arrow[0] * KEY_PAN_PX, arrow[1] * KEY_PAN_PX);
    else if (arrow) {
      this.controls.rotateLeft(arrow[0] * KEY_TURN);
      this.controls.rotateUp(arrow[1] * KEY_TURN);
    } else if (["+", "=", "-"].includes(key)) this.zoom(key === "-" ? "out" : "in");
    else return false;
    return true;
  }

  /** Brings the camera up to date for a frame of some content. */
  advance(content: Sphere) {
    if (this.glide) {
      const { from, start } = this.glide;
      const done = 1 - (1 - Math.min(1, (performance.now() - start) / GLIDE_MS)) ** 3;
      const centre = from.center.clone().lerp(this.framed.center, done);
      this.look(new Sphere(centre, MathUtils.lerp(from.radius, this.framed.radius, done)));
      if (done === 1) this.glide = undefined;
      else this.onChange();
    }
    this.camera.near = this.distance / 30;
    this.camera.far = Math.max(4 * this.distance, this.camera.position.distanceTo(content.center) + content.radius);
    this.camera.updateProjectionMatrix();
  }

  private look({ center, radius }: Sphere) {
    const { position } = this.camera;
    position
      .sub(this.controls.target)
      .setLength(radius * this.unitDistance)
      .add(center);
    this.controls.target.copy(center);
    this.controls.update();
  }
}
