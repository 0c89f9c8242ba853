"""What the demo's builders say. `$a` and `$b` are colours, and `$n` is a size from 3 to 5."""

ANIMALS = ("otter", "heron", "lynx", "newt", "wren", "vole")
COLOURS = ("crimson", "teal", "orange", "royalblue", "orchid", "tomato", "seagreen", "hotpink")
STONES = ("tan", "lightgray", "wheat", "darkgray", "peru", "lightsteelblue")

FIRST_STEPS = ("add $a", "repeat $n [add $b top]", "select very top of all", "select left or right; add $a")
WISHES = ("make it bigger", "rotate", "mirror this", "make it bigger", "copy that", "rotate", "draw a circle")

LESSONS = {
    "green lawn 9": ("down; left 2; front 2", "green square 9"),
    "pink tree": ("saddlebrown tower 3", "up 3; left; front", "pink cube 3"),
    "gray arch": ("gray tower 3", "up 3; gray line 5", "down 3; right 4; gray tower 3"),
    "red blossom": ("add gold", "select left or right or top or bot; add red"),
    "red flower 5": ("green tower 5", "up 5; up", "red blossom"),
    "gray turret 7": (
        "gray box 3 by 3 by 7",
        "up 7; add gray; right 2; add gray",
        "back 2; add gray; left 2; add gray",
    ),
    "brown legs 5": ("brown tower 2; right 5; brown tower 2", "back 2; brown tower 2; left 5; brown tower 2"),
    "white sail 4": ("saddlebrown tower 4", "up; right", "white stairs 4 right"),
    "red eyes": ("add red", "right 2; add red"),
    "blue pond 8": ("down; front 3; left", "blue square 8"),
    "red roof": ("right 2; back 2", "red pyramid 4"),
    "gold arms": ("gold line 4 left", "gold line 4 right", "right 3; gold tower 3", "left 6; down 2; gold tower 2"),
}
"""Each is taught as a block, so using it leaves the cursor where it was."""

STRUCTURES = {
    "bridge": (
        "skyblue pond 15",
        "repeat 3 [$b arch; back 2; $b arch; front 2; right 4]",
        "left 12; up 4",
        "$a plate 13 by 3",
    ),
    "house": (
        "yellowgreen lawn 12",
        "$b box 5 by 5 by $n",
        "{right 2; brown tower 2}",
        "{up $n; $a roof}",
        "right 8; green tree",
    ),
    "animal": ("$b legs $n", "up 2; $b box 6 by 3 by 2", "up 2; $a tower 2; up; left 2; $a cube 3", "up; black eyes"),
    "tower": ("seagreen lawn 7", "repeat 2 [$b turret $n; up $n]", "$b cube 3; up 3; right; back", "$a pyramid 3"),
    "monster": (
        "$a legs 4",
        "up 2; $a box 5 by 3 by $n",
        "up 2; right; white eyes",
        "up 2; $b tower 3; right 2; $b tower 3",
    ),
    "flower": ("yellowgreen lawn 11", "$a flower $n", "right 4; back 2; pink flower 6", "right 2; back 3; $a flower 2"),
    "ship": (
        "skyblue pond 12",
        "saddlebrown box 10 by 3 by 2",
        "up 2; back; right; white sail $n",
        "right 5; $a sail 3",
    ),
    "dancer": ("$b tower 3; right; $b tower 3", "up 3; $a pyramid 3", "up 3; wheat arms", "up; wheat cube 2"),
    "castle": (
        "yellowgreen lawn 15",
        "$b wall 9 by 3; $b wall 9 by 3 back",
        "repeat 2 [$b turret $n; back 8; $b turret 6; front 8; right 8]",
        "left 11; back 5; $b tower 6; up 6; $a pyramid 3",
    ),
}

_SAPLING = "brown tower 3; {up 3; left; front; green square 3; up; right; back; add gold}; right 4"
_STEP = "royalblue cube 2; up 2; gold square 2; right 2"
TARGETS = {"orchard": (_SAPLING, 3), "stairs": (_STEP, 4)}
"""Each is one part, made so many times."""
