/** A layout with one large picture in the middle of the field. */
import { pick } from "../../../../core/random.ts";
import { oneIn } from "../chance.ts";
import { drawCorners, drawHome, drawNest, drawScenery, drawSpawns, SCENERY } from "../furniture.ts";
import type { Layout } from "../layout.ts";
import { FOREST, MIDDLE, type Picture, rowsOf, stamp, WATER } from "../sketch.ts";

/** The left half of each, up to and including the middle column. */
const FIGURES: Record<string, Picture> = {
  Skull: ",,==== ,===== ====== =~~~== =~S~== =~~~=# ,====. ,,==== ,,#-#- ,,====",
  Heart:
    ",,===,,, ,=====,, ==**===, ==*===== ======== ,======# ,,====== ,,,,==== ,,,,,,== ,,,,,,,=",
  Crown: "#,,,#,,# =,,,=,,= ==,===,= ======== ==~===~= ======== -------- ,#######",
  Crab: ",==,,,,,, =,,,,#,,, ===,,=,,, ,=,,===== ,====~=== ,,,====== ,======-- ,=,,===== ,,,=,,=,,",
  Owl: ",=,,,, ,===== =___== =_#_== =___=# ====== **=--- **=--- ,*==== ,,,#,,",
  Anchor:
    ",,,,,,== ,,,,,,=. ,,,,,,== ,,,,#### ,,,,,,,= ,#,,,,,= ===,,,,= ,==,,,== ,,====== ,,,,,===",
  Oak: ",,,,**** ,,****** ,***-*** ******-* **-***** ,****=*= ,,,,,,== ,,,,,,== ,,,,,=== ,,,##===",
  Moth: ",===,,,#, =====,,,# ==~~==,,= ==~~====# ,=======# ,,,-----# ,,=====,# ,==**==,= ,,====,,,",
  Ship:
    ",,,,,,,,# ,,,,,,--# ,,,,,---# ,,,,----# ,,,-----# ,,,,,,,,# ,======== ,,==#==#= ~~~====== ,~~~~~~~~",
  Temple:
    ",,,,,,,== ,,,,,==== ,,,====~~ ,======== ,,#,,#,,, ,,=,,=,,, ,,=,,=,,S ,,#,,#,,, ,-------- ---------",
  Cat: ",=,,,,,, ,==,,,,, ,=-===== ,======= ,==**=== ,==*#=== -======# ,=====-= -,====== ,,,,====",
  Spider:
    "=,,,=,,,, ,=,,=,,== ,,=,,==#= ,,,====== ===,,==== ,,,====~~ ,,=,,===~ ,=,,=,=== ,=,,=,,==",
  Rocket: ",,,,,# ,,,,== ,,,=== ,,,==~ ,,,=== ,,,==~ ,,#=== ,##=== ,#,,-- ,,,,,-",
  Flower:
    ",,,,,,== ,,,==,== ,,,===-- ,,,,,--# ,,,===-- ,,,==,== ,***,,,* ,,****,* ,,,,**** ,,,,,,,*",
};

export const figure: Layout = {
  draw(sketch) {
    const [name, picture] = pick(sketch, Object.entries(FIGURES));
    const rows = rowsOf(picture);
    stamp(sketch, MIDDLE + 1 - rows[0].length, 11 - rows.length, picture);
    drawHome(sketch);
    if (oneIn(sketch, 2)) drawNest(sketch);
    drawSpawns(sketch, 3);
    drawCorners(sketch, pick(sketch, [FOREST, WATER]));
    drawScenery(sketch, 2, pick(sketch, [SCENERY.rocks, SCENERY.trees]));
    return name;
  },
  enemies: ["armoured", "fast", "heavy"],
  hint: "They come round both sides, and in time through the middle.",
  pace: 0,
};
