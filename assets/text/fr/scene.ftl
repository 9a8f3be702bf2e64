## The scene: labels and the ghost's hints

SCENE_CONSTRUCTION = Construction...
SCENE_AIM_TILE = Faites glisser, ou touchez l’emplacement voulu.
SCENE_AIM_PATH = Tracez une allée, ou touchez ses deux bouts.
SCENE_AIM_AREA = Tracez une zone, ou touchez deux coins.
SCENE_AIM_DEMOLISH = Touchez ce qu’il faut démolir, ou tracez une zone.
SCENE_AIM_MOVE = Touchez ou faites glisser ce qu’il faut déplacer.
SCENE_AIM_LAND = Touchez une parcelle voisine de votre terrain.
SCENE_OTHER_CORNER = Maintenant, le coin opposé.
SCENE_PUT_DOWN = Maintenant, le nouvel emplacement.
SCENE_CONFIRM = Touchez encore pour confirmer.
SCENE_NO_PATH = Aucune allée reliée à l’entrée ne mène ici. Les visiteurs ne pourront pas venir.

## The scene: the map as a list. The parts of an entry are joined by commas.

SCENE_GATE = Entrée, { $visitors ->
        [one] { $visitors } visiteur
       *[other] { $visitors } visiteurs
    } dans le zoo
SCENE_SHOP = { $kind-name }, niveau { $level }
SCENE_SHOP_TROUBLE = { $trouble ->
        [sold_out] en rupture de stock
        [full] file d’attente pleine
       *[unreachable] aucune allée n’y mène
    }
SCENE_ENCLOSURE = Enclos ({ $biome-name }), { $animals ->
        [0] vide
        [one] { $animals } animal
       *[other] { $animals } animaux
    }
SCENE_PEN_TROUBLE = { $trouble ->
        [hungry] manque de nourriture
        [dirty] à nettoyer
       *[unreachable] aucune allée n’y mène
    }
SCENE_ANIMAL = { $coat ->
        [plain] { $species-name }
       *[other] { $species-name } ({ $coat-name })
    }
SCENE_NAMED = du nom de { $name }
SCENE_YOUNG = jeune
SCENE_ILL = malade
SCENE_STAFF = { $role ->
        [keeper] Soigneur
        [vet] Vétérinaire
        [cleaner] Agent d’entretien
        [clerk] Vendeur
       *[guide] Guide
    }
SCENE_FIXTURE = { $fixture ->
        [bench] Banc
        [bin] Poubelle
        [toilet] Toilettes
        [flowers] Fleurs
        [tree] Arbre
        [lantern] Lanterne
        [topiary] Topiaire
        [fountain] Fontaine
       *[statue] Statue
    }
SCENE_PLOT = Terrain à vendre, { $price ->
        [one] { $price } pièce
       *[other] { $price } pièces
    }
SCENE_AT = colonne { $x }, rangée { $y }
