## Formats

language = Français
percent = { $value } %
out-of = { $part } sur { $whole }
millions = { $count } M
billions = { $count } Md
times = ×{ $count }
and = { $first } et { $last }
quoted = « { $words } »
days = { $count ->
    [one] { $count } jour
   *[other] { $count } jours
}
hours = { $count } h
minutes = { $count } min
seconds = { $count } s
clock = { $hour } h { $minute }
hour = { $hour } h
date = { $day ->
    [1] 1er
   *[other] { $day }
} { $month } { $year }
date-and-time = { $date } à { $time }
month-1 = janvier
month-2 = février
month-3 = mars
month-4 = avril
month-5 = mai
month-6 = juin
month-7 = juillet
month-8 = août
month-9 = septembre
month-10 = octobre
month-11 = novembre
month-12 = décembre
coins = { $coins ->
    [one] { $coins } pièce
   *[other] { $coins } pièces
}
tiles = { $count ->
    [one] { $count } case
   *[other] { $count } cases
}
area = { $width } cases sur { $height }
game-days = { $count ->
    [one] { $count } jour de zoo
   *[other] { $count } jours de zoo
}
day = Jour { $day }
day-short = J{ $day }
level = Niveau { $level }
time-left = Encore { $time }

## Things

name-path = Allée
name-relocation = Déplacement
name-bridge = Pont
name-pond = Étang
name-land = Terrain
name-bench = Banc
name-bin = Poubelle
name-toilet = Toilettes
name-flowers = Massif de fleurs
name-tree = Arbre
name-lantern = Lanterne
name-topiary = Topiaire
name-fountain = Fontaine
name-statue = Statue
name-keeper = Soigneur
name-vet = Vétérinaire
name-cleaner = Agent d’entretien
name-clerk = Vendeur
name-guide = Guide
name-common = Espèce commune
name-uncommon = Espèce peu commune
name-rare = Espèce rare
name-legendary = Espèce légendaire
enclosure-meadow = Enclos de prairie
enclosure-forest = Enclos forestier
enclosure-savanna = Enclos de savane
enclosure-jungle = Enclos de jungle
enclosure-desert = Enclos désertique
enclosure-mountain = Enclos de montagne
enclosure-tundra = Enclos de toundra
enclosure-swamp = Enclos de marais
enclosure-ocean = Bassin marin
diet-plants = Végétaux
diet-fruit = Fruits
diet-insects = Insectes
diet-fish = Poisson
diet-meat = Viande : ne vit qu’avec les siens
climate-cold = Froid
climate-temperate = Tempéré
climate-hot = Chaud
adult-female = Femelle
adult-male = Mâle
young-female = Jeune femelle
young-male = Jeune mâle
trait-charm = Charme
trait-hardiness = Robustesse
trait-fertility = Fécondité
need-hunger = Faim
need-thirst = Soif
need-souvenir = Envie d’un souvenir
need-toilet = Envie pressante
need-rest = Fatigue
slot-face = Visage
slot-outfit = Tenue
slot-hair = Coiffure
slot-glasses = Lunettes
slot-hat = Chapeau
slot-frame = Cadre
slot-shop_skin = Habillage de boutique
slot-theme = Thème du zoo
temporary-day = VIP pour un jour
temporary-week = VIP pour une semaine
# Visitors and staff take these in turn. Each suits anyone.
first-names = Alex Sam Camille Charlie Dominique Morgan Claude Maxime Lou Sacha Andréa Eden Noa Kim Nour Ali Alix Yaël Swann Loïs Gaby Maé Élie Ange Louison Sasha Toni Jo Cam Max Billie

## States

shop-open = En service
shop-unreachable = Inaccessible
shop-sold_out = En rupture de stock
shop-closed_for_the_night = Fermeture de nuit
activity-strolling = Se promène
activity-going_to_animals = Va voir des animaux
activity-going_to_shop = Se dirige vers une boutique
activity-going_to_toilet = Se dirige vers les toilettes
activity-going_to_bench = Se dirige vers un banc
activity-queuing = Fait la queue
activity-shopping = Fait ses achats
activity-leaving = Rentre à la maison
activity-lost = Cherche son chemin
duty-idle = En pause
duty-unpaid = Sans salaire, à l’arrêt
duty-walking = En route
duty-tending = S’occupe d’un enclos
duty-treating = Soigne un animal
duty-sweeping = Balaie
duty-serving = Tient la caisse
duty-talking = Anime une visite

## Causes. `cause-<figure>-<cause>` rewords one for a single figure.

cause-base = Point de départ
cause-takings-base = Aux prix de base
cause-satisfaction-base = Humeur à l’arrivée
cause-ticket_price = Prix du billet
cause-weather = Météo
cause-animals = Animaux vus
cause-favourite = Animal préféré
cause-guides = Visites guidées
cause-scenery = Décor
cause-purchases = Achats
cause-comfort = Bancs et toilettes
cause-queues = Files d’attente
cause-unmet_needs = Besoins insatisfaits
cause-litter = Détritus
cause-boredom = Ennui
cause-lost = Chemin introuvable
cause-food = Nourriture
cause-cleanliness = Propreté
cause-space = Espace
cause-company = Compagnie
cause-habitat = Habitat
cause-enrichment = Jeux et abris
cause-illness = Maladie
cause-variety = Diversité des espèces
cause-welfare = Bien-être animal
cause-satisfaction = Satisfaction des visiteurs
cause-season = Saison
cause-biome_match = Habillage assorti au terrain
cause-rare_birth = Une naissance rare
cause-mourning = Un animal est mort tout près
cause-rival_nearby = Un concurrent à côté
cause-rounding = Arrondis
cause-limit = Hors barème

## Thoughts

thought-good_value = Ce billet, c’est une affaire !
thought-too_expensive = L’entrée n’est pas donnée.
thought-bad_weather = On a mal choisi notre jour.
thought-saw_animal = J’ai adoré regarder les { $animals }.
thought-saw_favourite = Il y a des { $animals } ! Mon animal préféré !
thought-saw_baby = Il y a un bébé chez les { $animals } !
thought-saw_rare_coat = Des { $animals } de cette couleur, c’est du jamais vu !
thought-sad_animal = Les { $animals } n’ont pas le moral.
thought-good_talk = Le guide est incollable sur les { $animals }.
thought-nothing_new = J’ai déjà tout vu.
thought-beautiful = Comme c’est joli, ici !
thought-litter = Il y a des papiers partout.
thought-tasty_food = C’était délicieux.
thought-refreshed = Ça fait du bien de boire.
thought-nice_souvenir = Quel joli souvenir !
thought-shop_full = Pas question de faire cette queue.
thought-sold_out = Plus rien en stock ? C’est bien ma veine.
thought-cannot_afford = C’est trop cher pour moi.
thought-hungry = Je meurs de faim.
thought-thirsty = Je meurs de soif.
thought-wants_souvenir = J’aimerais rapporter un souvenir.
thought-needs_toilet = Où sont les toilettes ?
thought-tired = J’ai mal aux pieds.
thought-relieved = Ouf, ça va mieux.
thought-rested = Ça fait du bien de s’asseoir.
thought-lost = Par où est la sortie ?

## The adviser's problems

problem-nothing_to_visit = Rien à visiter
problem-nothing_to_visit-detail = Personne ne vient dans un zoo vide. Commencez par une boutique au bord d’une allée. Si les fonds manquent, la ville vous aide au bout d’une journée entière.
problem-path_cut = Une allée est coupée
problem-path_cut-detail = Cette allée ne mène plus à l’entrée. Comblez le vide.
problem-unreachable = Personne ne peut y accéder
problem-unreachable-detail = Aucune allée ne mène à ce bâtiment, et personne ne s’en sert.
problem-ticket_too_dear = Le billet est trop cher
problem-ticket_too_dear-detail = Les gens restent chez eux, et ceux qui viennent arrivent fâchés.
problem-staff_unpaid = Des salaires sont impayés
problem-staff_unpaid-detail = Le zoo n’a pas de quoi payer toute son équipe.
problem-animals_hungry = Des animaux ont faim
problem-animals_hungry-detail = Une mangeoire est presque vide, et un animal affamé tombe malade.
problem-enclosure_dirty = Un enclos est sale
problem-enclosure_dirty-detail = La saleté nuit au bien-être, et les visiteurs le voient.
problem-animal_ill = Un animal est malade
problem-animal_ill-detail = Il souffrira tant qu’il n’aura pas vu de vétérinaire.
problem-animal_lonely = Un animal se sent seul
problem-animal_lonely-detail = Il aimerait vivre avec davantage de congénères.
problem-enclosure_crowded = Un enclos est surpeuplé
problem-enclosure_crowded-detail = À l’étroit, les animaux dépérissent et ne se reproduisent plus.
problem-wrong_habitat = Un animal est dépaysé
problem-wrong_habitat-detail = Il serait plus heureux dans son milieu naturel.
problem-animals_bored = Des animaux s’ennuient
problem-animals_bored-detail = Des jeux et des abris amélioreraient leur bien-être.
problem-enclosure_empty = Un enclos vide
problem-enclosure_empty-detail = On vient voir des animaux, pas des clôtures.
problem-few_species = Place à une nouvelle espèce
problem-few_species-detail = La diversité fait monter la note et attire du monde.
problem-shop_overrun = Une boutique est débordée
problem-shop_overrun-detail = Des clients renoncent à faire la queue.
problem-shop_could_earn_more = Une boutique peut rapporter plus
problem-shop_could_earn_more-detail = Elle a assez de clients pour vite rentabiliser une amélioration.
problem-no_food = Rien à manger
problem-no_food-detail = Les visiteurs affamés ne trouvent aucun snack par ici.
problem-no_drinks = Rien à boire
problem-no_drinks-detail = Les visiteurs assoiffés ne trouvent aucune buvette par ici.
problem-no_gifts = Pas de souvenirs
problem-no_gifts-detail = Par ici, les visiteurs achèteraient volontiers un cadeau.
problem-no_toilets = Pas de toilettes
problem-no_toilets-detail = Les visiteurs en cherchent désespérément par ici.
problem-no_benches = Nulle part où s’asseoir
problem-no_benches-detail = Les visiteurs fatigués ne trouvent aucun banc par ici.
problem-litter = Les détritus s’accumulent
problem-litter-detail = Ils gâchent la visite et font baisser la note.
problem-no_keeper = Aucun soigneur
problem-no_keeper-detail = Personne ne nourrit les animaux ni ne nettoie leurs enclos.
problem-outside_keeper_zones = Aucun soigneur ne vient ici
problem-outside_keeper_zones-detail = Cet enclos n’est dans la zone d’aucun soigneur. Élargir une zone est gratuit.
problem-outside_vet_zones = Aucun vétérinaire ne vient ici
problem-outside_vet_zones-detail = Un animal malade n’est dans la zone d’aucun vétérinaire. Élargir une zone est gratuit.
problem-outside_cleaner_zones = Personne ne balaie ici
problem-outside_cleaner_zones-detail = Ces détritus sont hors de toutes les zones de nettoyage. Élargir une zone est gratuit.
problem-zone_without_work = Une zone sans travail
problem-zone_without_work-detail = Un employé est payé pour rester là où il n’y a rien à faire. Supprimez sa zone ou tracez-en une autre.
problem-herd_at_limit = Une naissance attend : le groupe est au complet
problem-herd_at_limit-detail = Le groupe a atteint la taille maximale de l’espèce, quelle que soit celle de l’enclos. Un animal doit déménager ou partir.
problem-no_space_for_young = Une naissance attend : la place manque
problem-no_space_for_young-detail = L’enclos serait trop étroit avec un animal de plus.
problem-zoo_at_animal_limit = Une naissance attend : le zoo est plein
problem-zoo_at_animal_limit-detail = Le zoo ne peut pas accueillir plus d’animaux. L’un d’eux doit partir.

## Why coins moved

entry-opening_funds = Fonds de départ
entry-tickets = Billets
entry-sales = Ventes des boutiques
entry-restocking = Réassort
entry-animal_food = Nourriture des animaux
entry-animal_care = Soins des animaux
entry-wages = Salaires
entry-building = Construction
entry-building_undone = Construction annulée
entry-demolition = Démolition
entry-demolition_undone = Démolition annulée
entry-enrichment = Jeux et abris
entry-promotion = Soldes
entry-research = Recherche
entry-hiring = Embauche
entry-animal_bought = Achat d’animaux
entry-animal_rehomed = Animaux cédés
entry-animal_released = Animaux relâchés
entry-grant = Subvention de la ville
entry-investment_received = Votre apport
entry-dividend_paid = Dividende versé
entry-opening_wallet = Cadeau de bienvenue
entry-investment = Apport au zoo
entry-dividend = Dividende du propriétaire
entry-goal_reward = Récompense d’objectif
entry-pass_reward = Récompense du pass
entry-vip_bonus = Bonus VIP du jour
entry-boutique = Bazar

## The guided opening

name-open_a_shop = Découvrez vos boutiques
hint-open_a_shop = Touchez une boutique pour voir ses résultats.
name-build_a_shop = Ouvrez une boutique
hint-build_a_shop = Les visiteurs veulent des souvenirs. Construisez une boutique au bord d’une allée.
name-make_sales = Faites sonner la caisse
hint-make_sales = Regardez les pièces arriver à chaque achat.
name-upgrade_a_shop = Voyez plus grand
hint-upgrade_a_shop = Améliorez une boutique : chaque vente rapportera plus.
name-buy_an_animal = Un nouveau pensionnaire
hint-buy_an_animal = Touchez un enclos et achetez-lui un animal.
name-place_a_fixture = Soignez l’accueil
hint-place_a_fixture = Installez un banc, une poubelle ou des fleurs.
name-invest = Misez sur votre zoo
hint-invest = Le porte-monnaie est à vous. Versez-en quelques pièces au zoo.
name-build_an_enclosure = Faites de la place
hint-build_an_enclosure = Tracez un nouvel enclos au bord d’une allée.
name-add_a_species = Du nouveau à voir
hint-add_a_species = Achetez une espèce que le zoo n’a pas encore.
name-hire_someone = Un coup de main
hint-hire_someone = Embauchez une deuxième personne.
name-finish_research = Eurêka !
hint-finish_research = Terminez une recherche pour débloquer des nouveautés.

## Quests and achievements

name-welcome_visitors = Portes ouvertes
name-please_visitors = Une belle journée
name-sell_meals = Coup de feu
name-sell_drinks = Tournée générale
name-sell_gifts = Pour ne pas oublier
name-take_coins = Par ici la monnaie
name-show_animals = Regarde, là-bas !
name-feed_animals = À table !
name-clean_enclosures = Grand ménage
name-run_a_promotion = Tout doit disparaître
name-look_in_on_shops = La tournée du patron
name-first_thousand = Le premier millier
name-crowd_puller = Bain de foule
name-all_smiles = Tout sourire
name-shopkeeper = La bosse du commerce
name-millionaire = Millionnaire
name-flagship = Boutique phare
name-high_street = Rue commerçante
name-new_arrival = Carnet rose
name-nursery = Pouponnière
name-one_of_a_kind = Perle rare
name-born_free = Vive la liberté
name-rewilder = L’appel de la forêt
name-menagerie = Ménagerie
name-ark = L’arche
name-collector = Grande collection
name-full_team = Au grand complet
name-spotless = Comme un sou neuf
name-landowner = Grand domaine
name-scholar = Puits de science
name-national_treasure = Trésor national
name-billionaire = Milliardaire
name-second_nature = Retour à la nature
name-every_coat = Toutes les robes
name-county = À perte de vue
name-academy = L’académie
name-world_class = Renommée mondiale

## What a goal asks, by what it counts

task-visitors = Accueillez { $count ->
    [one] un visiteur
   *[other] { $count } visiteurs
}
task-happy_visitors = Faites { $count ->
    [one] un heureux
   *[other] { $count } heureux
} parmi les visiteurs
task-sales = Réalisez { $count ->
    [one] une vente
   *[other] { $count } ventes
}
task-food_sales = Vendez { $count } en-cas
task-drink_sales = Vendez { $count ->
    [one] une boisson
   *[other] { $count } boissons
}
task-gift_sales = Vendez { $count ->
    [one] un souvenir
   *[other] { $count } souvenirs
}
task-sales_coins = Encaissez { $count ->
    [one] une pièce
   *[other] { $count } pièces
} en boutique
task-turned_away = Refusez { $count ->
    [one] un client
   *[other] { $count } clients
}
task-sightings = Attirez { $count ->
    [one] un visiteur
   *[other] { $count } visiteurs
} devant un enclos
task-births = Fêtez { $count ->
    [one] une naissance
   *[other] { $count } naissances
}
task-rare_births = Voyez naître { $count ->
    [one] un animal
   *[other] { $count } animaux
} à la robe rare
task-deaths = Accompagnez { $count ->
    [one] un animal
   *[other] { $count } animaux
} jusqu’au bout
task-releases = Relâchez { $count ->
    [one] un animal
   *[other] { $count } animaux
} dans la nature
task-feedings = Faites remplir { $count ->
    [one] une mangeoire
   *[other] { $count } mangeoires
}
task-cleanings = Faites nettoyer { $count ->
    [one] un enclos
   *[other] { $count } enclos
}
task-cures = Guérissez { $count ->
    [one] un animal
   *[other] { $count } animaux
}
task-litter_swept = Faites ramasser { $count } détritus
task-promotions = Lancez des soldes { $count ->
    [one] dans une boutique
   *[other] { $count } fois
}
task-shops_opened = Passez voir vos boutiques { $count } fois
task-investments = Investissez { $count } fois dans votre zoo
task-researched = Terminez { $count ->
    [one] une recherche
   *[other] { $count } recherches
}
task-album_entries = Ajoutez { $count ->
    [one] une image
   *[other] { $count } images
} à l’album
task-shops = Tenez { $count ->
    [one] une boutique
   *[other] { $count } boutiques
}
task-best_shop_level = Amenez une boutique au niveau { $count }
task-enclosures = Possédez { $count } enclos
task-animals = Hébergez { $count ->
    [one] un animal
   *[other] { $count } animaux
}
task-species_kept = Hébergez { $count ->
    [one] une espèce
   *[other] { $count } espèces à la fois
}
task-staff = Employez { $count ->
    [one] une personne
   *[other] { $count } personnes
}
task-fixtures = Installez { $count ->
    [one] un équipement ou un décor
   *[other] { $count } équipements et décors
}
task-plots = Possédez { $count ->
    [one] une parcelle
   *[other] { $count } parcelles
}
task-rating = Atteignez une note de { $count }

## Species: one, several, and a fact for the album

herd = { $count } { $count ->
    [one] { $one }
   *[other] { $many }
}
many-animal = animaux
one-rabbit = lapin
many-rabbit = lapins
fact-rabbit = Les dents du lapin poussent toute sa vie.
one-alpaca = alpaga
many-alpaca = alpagas
fact-alpaca = Les alpagas fredonnent pour garder le contact avec le troupeau.
one-peacock = paon
many-peacock = paons
fact-peacock = Le mâle perd sa grande traîne et la renouvelle chaque année.
one-bison = bison
many-bison = bisons
fact-bison = Le bison balaie la neige de la tête pour atteindre l’herbe.
one-deer = cerf
many-deer = cerfs
fact-deer = Le cerf refait ses bois chaque année.
one-fox = renard
many-fox = renards
fact-fox = Le renard entend une souris bouger sous la neige.
one-brown_bear = ours brun
many-brown_bear = ours bruns
fact-brown_bear = Il peut dormir tout l’hiver sans boire ni manger.
one-giant_panda = panda géant
many-giant_panda = pandas géants
fact-giant_panda = Il passe la moitié de sa journée à manger du bambou.
one-zebra = zèbre
many-zebra = zèbres
fact-zebra = Il n’y a pas deux zèbres aux rayures identiques.
one-giraffe = girafe
many-giraffe = girafes
fact-giraffe = Son cou compte sept vertèbres, comme le vôtre.
one-lion = lion
many-lion = lions
fact-lion = Son rugissement porte à huit kilomètres.
one-elephant = éléphant
many-elephant = éléphants
fact-elephant = Les éléphants se parlent par des grondements trop graves pour nos oreilles.
one-toucan = toucan
many-toucan = toucans
fact-toucan = Son énorme bec, très léger, l’aide à se rafraîchir.
one-sloth = paresseux
many-sloth = paresseux
fact-sloth = Il est si lent que des algues poussent dans son pelage.
one-gorilla = gorille
many-gorilla = gorilles
fact-gorilla = Le gorille se fait un nouveau nid chaque soir.
one-tiger = tigre
many-tiger = tigres
fact-tiger = Sous la fourrure, sa peau est rayée elle aussi.
one-meerkat = suricate
many-meerkat = suricates
fact-meerkat = L’un monte toujours la garde pendant que les autres mangent.
one-camel = chameau
many-camel = chameaux
fact-camel = Ses bosses stockent de la graisse, pas de l’eau.
one-kangaroo = kangourou
many-kangaroo = kangourous
fact-kangaroo = À la naissance, il a la taille d’un haricot.
one-giant_tortoise = tortue géante
many-giant_tortoise = tortues géantes
fact-giant_tortoise = Elle peut vivre plus de 150 ans.
one-ibex = bouquetin
many-ibex = bouquetins
fact-ibex = Il gravit des parois presque verticales pour en lécher le sel.
one-yak = yak
many-yak = yaks
fact-yak = Il vit à l’aise à 5 000 mètres d’altitude.
one-eagle = aigle
many-eagle = aigles
fact-eagle = Un couple agrandit le même nid d’année en année.
one-snow_leopard = panthère des neiges
many-snow_leopard = panthères des neiges
fact-snow_leopard = Elle s’enroule dans sa queue comme dans une écharpe.
one-penguin = manchot
many-penguin = manchots
fact-penguin = Les parents retrouvent leur poussin dans la foule à sa voix.
one-reindeer = renne
many-reindeer = rennes
fact-reindeer = L’hiver, ses yeux passent du doré au bleu.
one-snowy_owl = harfang
many-snowy_owl = harfangs
fact-snowy_owl = Contrairement à la plupart des chouettes, il chasse de jour.
one-polar_bear = ours polaire
many-polar_bear = ours polaires
fact-polar_bear = Sous sa fourrure blanche, sa peau est noire.
one-flamingo = flamant rose
many-flamingo = flamants roses
fact-flamingo = Les poussins sont gris : le rose vient de leur nourriture.
one-capybara = capybara
many-capybara = capybaras
fact-capybara = Le plus gros rongeur du monde a les pattes palmées.
one-crocodile = crocodile
many-crocodile = crocodiles
fact-crocodile = La mère porte ses petits jusqu’à l’eau dans sa gueule.
one-hippo = hippopotame
many-hippo = hippopotames
fact-hippo = Sa peau sécrète sa propre crème solaire, rouge.
one-seal = phoque
many-seal = phoques
fact-seal = Ses moustaches suivent le sillage d’un poisson.
one-sea_turtle = tortue marine
many-sea_turtle = tortues marines
fact-sea_turtle = Elle revient pondre sur la côte où elle est née.
one-dolphin = dauphin
many-dolphin = dauphins
fact-dolphin = Chaque dauphin a son propre sifflement, comme un prénom.
one-manta_ray = raie manta
many-manta_ray = raies mantas
fact-manta_ray = Elle a le plus gros cerveau de tous les poissons.
