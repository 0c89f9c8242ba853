/** The core language by example. Each example runs on any build, in any community. */
export const TOPICS: Record<string, [example: string, meaning: string][]> = {
  "Add and change": [
    ["add red", "Fills the selected cells, with any CSS colour name or #rrggbb."],
    ["add orange top", "Fills the first empty cell that way: top, bot, left, right, front or back."],
    ["update color teal", "Recolours the selection."],
    ["move left", "Moves the selection and its voxels."],
    ["remove", "Empties the selected cells."],
    ["remove has color orange", "Empties any set of cells."],
  ],
  Select: [
    ["select top", "The cells next to the selection."],
    ["select origin", "Where you began."],
    ["select left or right or this", "Join sets with or, and, not."],
    ["select all", "Every voxel, and the selection."],
    ["select very top of all", "The members furthest that way."],
    ["select back of this", "The cells next to any set."],
  ],
  "Repeat and combine": [
    ["add gold; select right", "One after the other."],
    ["repeat 3 add blue top", "Several times."],
    ["repeat 4 [add green; select front]", "Brackets group steps."],
    ["{select left; add pink}", "Braces put the selection back afterwards."],
    ["foreach [left or right] add violet", "Once for each cell of a set."],
    ["if has color red [add white top]", "Only if a set has members."],
    ["while [this and has color green] select top", "For as long as it has."],
    ["isolate [add gray top; select very top of all]", "As if only the selection existed."],
  ],
  "Describe cells": [
    ["select has color blue or gold", "By color, row, col or height."],
    ["select all and not has height 0", "Filter one set by another."],
    ["select argmax height all", "The highest; argmin is the lowest."],
    ["select origin; select has height [height of this + 1]", "Read a value from a set, and do sums."],
    [
      "select origin; {select top; add navy; select previous; add white}",
      "The selection as it was on entering the braces.",
    ],
  ],
};
