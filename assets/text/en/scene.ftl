## The scene: labels and the ghost's hints

SCENE_CONSTRUCTION = Construction...
SCENE_AIM_TILE = Drag it, or tap where it should go.
SCENE_AIM_PATH = Drag out a path, or tap its two ends.
SCENE_AIM_AREA = Drag out an area, or tap two corners.
SCENE_AIM_DEMOLISH = Tap what should go, or drag over an area.
SCENE_AIM_MOVE = Tap or drag what should move.
SCENE_AIM_LAND = Tap a plot next to your land.
SCENE_OTHER_CORNER = Now the opposite corner.
SCENE_PUT_DOWN = Now where it should go.
SCENE_CONFIRM = Tap again to confirm.
SCENE_NO_PATH = No path from the gate leads here, so visitors cannot reach it.

## The scene: the map as a list. The parts of an entry are joined by commas.

SCENE_GATE = Gate, { $visitors ->
        [one] { $visitors } visitor
       *[other] { $visitors } visitors
    } inside
SCENE_SHOP = { $kind-name }, level { $level }
SCENE_SHOP_TROUBLE = { $trouble ->
        [sold_out] sold out
        [full] full
       *[unreachable] no path leads to it
    }
SCENE_ENCLOSURE = { $biome-name } enclosure, { $animals ->
        [0] empty
        [one] { $animals } animal
       *[other] { $animals } animals
    }
SCENE_PEN_TROUBLE = { $trouble ->
        [hungry] needs food
        [dirty] needs cleaning
       *[unreachable] no path leads to it
    }
SCENE_ANIMAL = { $coat ->
        [plain] { $species-name }
       *[other] { $species-name } ({ $coat-name })
    }
SCENE_NAMED = named { $name }
SCENE_YOUNG = young
SCENE_ILL = ill
SCENE_STAFF = { $role ->
        [keeper] Keeper
        [vet] Vet
        [cleaner] Cleaner
        [clerk] Clerk
       *[guide] Guide
    }
SCENE_FIXTURE = { $fixture ->
        [bench] Bench
        [bin] Bin
        [toilet] Toilets
        [flowers] Flowers
        [tree] Tree
        [lantern] Lantern
        [topiary] Topiary
        [fountain] Fountain
       *[statue] Statue
    }
SCENE_PLOT = Land for sale, { $price ->
        [one] { $price } coin
       *[other] { $price } coins
    }
SCENE_AT = at column { $x }, row { $y }
