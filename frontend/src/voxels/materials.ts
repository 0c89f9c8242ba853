import {
  Color,
  DoubleSide,
  GreaterDepth,
  LessEqualDepth,
  NotEqualStencilFunc,
  ReplaceStencilOp,
  ShaderMaterial,
  type ShaderMaterialParameters,
} from "three";

export const GROUND_LEVEL = -0.5;

/** How a set of cells is marked. Each kind differs in pattern too, so that colour alone carries nothing. */
export interface Marking {
  ink: string;
  pattern: keyof typeof PATTERNS;
  /** How opaque the faces are. */
  fill: number;
  /** How strongly it shows through what hides it. */
  through: number;
}

const PATTERNS = {
  plain: "0.0",
  stripes: "step(0.62, fract((uv.x + uv.y) * 3.0))",
  spot: "1.0 - smoothstep(0.15, 0.18, length(uv - 0.5))",
};

export const MARKINGS = {
  missing: { ink: "#8a94a0", pattern: "plain", fill: 0.28, through: 0.3 },
  extra: { ink: "#e5484d", pattern: "stripes", fill: 0, through: 0.25 },
  wrong: { ink: "#f5a524", pattern: "spot", fill: 0.6, through: 0.25 },
  added: { ink: "#2fd08a", pattern: "plain", fill: 0.72, through: 0.25 },
  removed: { ink: "#e5484d", pattern: "stripes", fill: 0.7, through: 0.3 },
  recoloured: { ink: "#f5a524", pattern: "spot", fill: 1, through: 0.25 },
  theirs: { ink: "#b657e8", pattern: "spot", fill: 0.16, through: 0.4 },
  selected: { ink: "#2f7bff", pattern: "plain", fill: 0.16, through: 0.6 },
  pointed: { ink: "#8fb4ff", pattern: "plain", fill: 0.25, through: 0 },
} as const satisfies Record<string, Marking>;

const FACE_VERTEX = /* glsl */ `
  attribute vec4 vertex;
  attribute vec4 shade;
  varying vec2 onFace;
  varying vec3 lit;
  void main() {
    onFace = vertex.w < 0.5 ? vertex.yz : vertex.w < 1.5 ? vertex.xz : vertex.xy;
    // A little haze softens pure colours and lets black show its form.
    lit = (shade.rgb * 0.9 + 0.09) * shade.a;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(vertex.xyz, 1.0);
  }`;

/** How much of a pixel lies on a line at whole coordinates. Lines fade out before they would crowd together. */
const LINES = /* glsl */ `
  float lines(vec2 at, float pixels) {
    vec2 pixel = max(fwidth(at), 1e-5);
    vec2 away = abs(fract(at + 0.5) - 0.5) / pixel;
    vec2 cover = clamp(pixels + 0.5 - away, 0.0, 1.0) * (1.0 - smoothstep(0.08, 0.4, pixel * max(pixels, 1.0)));
    return max(cover.x, cover.y);
  }`;

function faceMaterial(fragment: string, options: ShaderMaterialParameters = {}) {
  const fragmentShader = `varying vec2 onFace; varying vec3 lit; ${LINES} ${fragment}`;
  return new ShaderMaterial({ vertexShader: FACE_VERTEX, fragmentShader, ...options });
}

export function solidMaterial() {
  return faceMaterial(/* glsl */ `
    void main() { gl_FragColor = vec4(lit * (1.0 - 0.13 * lines(onFace, 0.7)), 1.0); }`);
}

/** One material for where the marked cells can be seen, and a fainter one for where they are hidden. */
export function markingMaterials({ ink, pattern, fill, through }: Marking) {
  const fragment = /* glsl */ `
    uniform vec3 ink;
    uniform float fill, strength;
    void main() {
      vec2 uv = fract(onFace);
      float inked = max(lines(onFace, 1.8), 0.85 * ${PATTERNS[pattern]});
      gl_FragColor = vec4(mix(lit, ink, inked), mix(fill, 1.0, inked) * strength);
    }`;
  const material = (strength: number, options: ShaderMaterialParameters) =>
    faceMaterial(fragment, {
      uniforms: {
        ink: { value: new Color(ink).convertLinearToSRGB() },
        fill: { value: fill },
        strength: { value: strength },
      },
      transparent: true,
      polygonOffset: true,
      polygonOffsetFactor: -1,
      polygonOffsetUnits: -2,
      ...options,
    });
  return [
    material(through, { depthFunc: GreaterDepth, depthWrite: false }),
    material(1, { depthFunc: LessEqualDepth, depthWrite: fill > 0.5 }),
  ];
}

const ON_GROUND = {
  transparent: true,
  depthWrite: false,
  polygonOffset: true,
  polygonOffsetFactor: 1,
  polygonOffsetUnits: 2,
};

/** Lays faces flat on the ground along the light. The stencil darkens each pixel once. */
export function shadowMaterial() {
  return new ShaderMaterial({
    vertexShader: /* glsl */ `
      attribute vec4 vertex;
      varying float height;
      void main() {
        vec3 at = (modelMatrix * vec4(vertex.xyz, 1.0)).xyz;
        height = at.y - (${GROUND_LEVEL});
        gl_Position = projectionMatrix * viewMatrix * vec4(at - height * vec3(-0.3, 1.0, 0.32), 1.0);
      }`,
    fragmentShader: /* glsl */ `
      varying float height;
      void main() {
        if (height < 0.0) discard;
        gl_FragColor = vec4(0.02, 0.04, 0.03, 0.13);
      }`,
    stencilWrite: true,
    stencilRef: 1,
    stencilFunc: NotEqualStencilFunc,
    stencilZPass: ReplaceStencilOp,
    ...ON_GROUND,
  });
}

/** A grid that fades towards the edge of its plane, with the origin's row and column tinted. */
export function groundMaterial() {
  return new ShaderMaterial({
    vertexShader: /* glsl */ `
      varying vec2 cell, onPlane;
      void main() {
        vec4 at = modelMatrix * vec4(position, 1.0);
        cell = at.xz + 0.5;
        onPlane = position.xz;
        gl_Position = projectionMatrix * viewMatrix * at;
      }`,
    fragmentShader: /* glsl */ `
      varying vec2 cell, onPlane;
      ${LINES}
      void main() {
        float grid = max(0.24 * lines(cell, 0.5), 0.36 * lines(cell / 8.0, 0.55));
        float axes = floor(cell.x) == 0.0 || floor(cell.y) == 0.0 ? 0.06 : 0.0;
        gl_FragColor = vec4(0.47, 0.52, 0.48, max(grid, axes) * (1.0 - smoothstep(0.15, 1.0, length(onPlane))));
      }`,
    side: DoubleSide,
    ...ON_GROUND,
  });
}
