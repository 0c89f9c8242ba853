import type { Voxel } from "@/voxels/cells";

const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

function trunk(row: number, col: number, height: number): Voxel[] {
  return range(1, height).map((level) => [row, col, level, level % 2 ? "#a8703f" : "#96612f"]);
}

function palm(row: number, col: number, height: number): Voxel[] {
  const fronds = [-1, 1].flatMap((way) =>
    [1, 1, 0].flatMap((rise, index): Voxel[] => {
      const [reach, colour] = [way * (index + 1), index ? "#52b87b" : "#36a065"];
      return [
        [row + reach, col, height + rise, colour],
        [row, col + reach, height + rise, colour],
      ];
    }),
  );
  return [...trunk(row, col, height), ...fronds, [row, col, height + 1, "#36a065"], [row, col, height + 2, "#52b87b"]];
}

const island = range(-7, 7).flatMap((row) =>
  range(-12, 12).flatMap((col): Voxel[] => {
    const distance = Math.hypot(row / 7.3, col / 12.4);
    if (distance > 1) return [];
    return [distance < 0.76 ? [row, col, 0, "#efd49a"] : [row, col, -1, "#72c3dc"]];
  }),
);

/** The home page's illustration: how a phrase comes to be. */
export const STORY = [
  {
    title: "Say it",
    text: "Type what you want, and see it before you accept it. A small core language is understood from the start.",
    speaker: "You type",
    words: "repeat 6 add brown top",
    picture: "A brown trunk on a sandy island",
    cells: [...island, ...trunk(0, 0, 6)],
  },
  {
    title: "Teach it",
    text: "When your words are new, show what they mean, step by step. From one example it learns the pattern.",
    speaker: "You teach",
    words: "add palm tree 6 tall",
    picture: "A palm tree on the island",
    cells: [...island, ...palm(0, 0, 6)],
  },
  {
    title: "Share it",
    text: "A moment later everyone can use your phrase, with their own numbers and colours, and you get the credit.",
    speaker: "Anyone types",
    words: "add palm tree 4 tall",
    picture: "Three palm trees on the island",
    cells: [...island, ...palm(0, 0, 6), ...palm(-1, 7, 4), ...palm(1, -7, 4)],
  },
] as const;
