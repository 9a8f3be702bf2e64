## Errors, by code

INSUFFICIENT_FUNDS = Pas assez de pièces : il en faut { $required } et vous en avez { $current }.
OUT_OF_RANGE = { $argument ->
    [tiles] Cela couvre { $value } cases, pour un maximum de { $max } à la fois.
   *[other] { $argument } doit être entre { $min } et { $max }, et non { $value }.
}
INVALID_NAME = Un nom compte de 1 à { $max_chars } caractères, sur une seule ligne.
NOT_FOUND = { $what-name } introuvable : { $id }.
LIMIT_REACHED = { $what-name } : la limite de { $limit } est atteinte.
NOTHING_TO_DO = Cela ne changerait rien.
NOT_ALLOWED_HERE = C’est impossible ici.
OUT_OF_BOUNDS = C’est en dehors de la carte.
LAND_NOT_OWNED = Ce terrain ne vous appartient pas encore.
TILE_OCCUPIED = La place est déjà prise.
NOTHING_THERE = Il n’y a rien ici.
GATE_IS_FIXED = L’entrée reste à sa place.
NOT_ADJACENT = Ils doivent se toucher.
MAX_LEVEL = Le niveau { $level } est le plus élevé.
PROMOTION_COOLDOWN = Prochaines soldes possibles dans { $remaining_seconds-time }.
BIOMES_DIFFER = Seuls les enclos d’un même milieu peuvent fusionner.
ENCLOSURE_FULL = Pas assez de place : il en faut { $required } à cet animal, et il en reste { $free } dans l’enclos.
ENCLOSURE_NOT_EMPTY = Déplacez d’abord { $animals ->
    [one] son animal
   *[other] ses { $animals } animaux
}.
WRONG_HABITAT = { $species-name } : cette espèce ne peut pas vivre dans ce milieu ({ $biome-name }).
CANNOT_SHARE = { $first-name } et { $second-name } ne peuvent pas partager un enclos.
NOT_RELEASABLE = Seuls les adultes en bonne santé nés au zoo peuvent être relâchés.
RESEARCH_NEEDED = Recherche nécessaire : { $topic-name }.
RESEARCH_BUSY = Une autre recherche est en cours : { $topic-name }.
LEVEL_TOO_LOW = Il faut le niveau { $required }, et vous êtes au niveau { $current }.
GOAL_NOT_REACHED = Pas encore : { $current } sur { $required }.
ALREADY_CLAIMED = Vous l’avez déjà récupéré.
GRANT_NOT_NEEDED = La ville n’aide qu’un zoo sans fonds ni rien à visiter.
NOTHING_TO_UNDO = Il n’y a rien à annuler.
UNDO_LAPSED = Cela a déjà servi et ne peut plus être annulé.
NOTHING_TO_REDO = Il n’y a rien à rétablir.
CATCHING_UP = Le zoo rattrape encore votre absence.
UNKNOWN_TIME_ZONE = Fuseau horaire inconnu : { $zone }.
INVALID_RULES = Le fichier de règles contient une erreur à la ligne { $line } : { $detail }
SAVE_NOT_FOUND = Aucune sauvegarde dans { $path }.
SAVE_EXISTS = Une sauvegarde existe déjà dans { $path }.
NOT_A_SAVE = Ce fichier n’est pas une sauvegarde isozoo.
SAVE_DAMAGED = La sauvegarde est endommagée : { $detail }
SAVE_TOO_NEW = Cette sauvegarde vient d’une version plus récente du jeu (format { $found } ; celle-ci lit jusqu’au { $supported }). Mettez le jeu à jour.
SAVE_IN_USE = La sauvegarde est ouverte ailleurs.
DISK_FULL = Le stockage est plein. Votre zoo est à l’abri ; libérez de la place pour continuer.
SAVE_FAILED = Impossible de lire ou d’écrire la sauvegarde : { $detail }
CLOSED = La partie est fermée.
INTERNAL = Un problème est survenu et le jeu est revenu à sa dernière sauvegarde : { $detail }

## Events, by code

SALE_MADE = { $product-name } : +{ $coins }
BUILD_SHOP = Construction terminée : { $kind-name }.
OPEN_SHOP = Bienvenue dans la boutique.
QUEUE_FULL = Une file d’attente se forme.
SHOP_FULL = Boutique pleine ! Des clients partent.
SHOP_PROMO = Soldes lancées ! Affluence +{ $percent }%.
OUT_OF_STOCK = Rupture de stock ! La boutique ferme jusqu’à la livraison.
RESTOCKED = La livraison est arrivée.
DAY_STARTED = Le zoo ouvre. { $season-name }, { $weather-name }.
NIGHT_FELL = Le zoo ferme pour la nuit.
ANIMAL_BORN = { $coat ->
    [plain] Une naissance ! { $species-name }.
   *[rare] Une naissance rare ! { $species-name } ({ $coat-name }).
}
ANIMAL_ILL = Un animal est malade : { $species-name }.
ANIMAL_ELDERLY = Un animal approche de la fin de sa vie : { $species-name }.
ANIMAL_DIED = Un animal est mort de vieillesse : { $species-name }.
STAFF_UNPAID = Quelqu’un a cessé le travail, faute de salaire.
RESEARCH_DONE = Recherche terminée : { $topic-name }.
LEVEL_UP = Niveau { $level } !
NEW_DATE = De nouvelles quêtes vous attendent.
SAVE_RECOVERED = Votre sauvegarde était illisible. Le zoo a été restauré depuis sa dernière copie de secours.
SAVE_IMPORTED = Votre partie a été importée.
CLOSED_EARLY = Un problème a fait fermer le zoo plus tôt. Il a rouvert, avec tout ce qui vous appartient.
SAVE_TROUBLE = La sauvegarde a échoué et sera retentée. { $detail }

## Names

name-shop = Boutique
name-enclosure = Enclos
name-animal = Animal
name-staff = Personnel
name-visitor = Visiteur
name-research = Recherche
name-goal = Objectif
name-meadow = Prairie
name-forest = Forêt
name-savanna = Savane
name-jungle = Jungle
name-desert = Désert
name-mountain = Montagne
name-tundra = Toundra
name-swamp = Marais
name-ocean = Océan
name-spring = Printemps
name-summer = Été
name-autumn = Automne
name-winter = Hiver
name-mild = Temps doux
name-rain = Pluie
name-heatwave = Canicule
name-cold = Froid
name-food = Snack
name-drinks = Buvette
name-gifts = Boutique de souvenirs
name-burger = Burger
name-ice_cream = Glace
name-water = Eau
name-hot_chocolate = Chocolat chaud
name-plush = Peluche
name-balloon = Ballon
name-umbrella = Parapluie
name-plain = Robe classique
name-golden = Robe dorée
name-snow = Robe neige
name-midnight = Robe minuit
name-rabbit = Lapin
name-alpaca = Alpaga
name-peacock = Paon
name-bison = Bison
name-deer = Cerf
name-fox = Renard
name-brown_bear = Ours brun
name-giant_panda = Panda géant
name-zebra = Zèbre
name-giraffe = Girafe
name-lion = Lion
name-elephant = Éléphant
name-toucan = Toucan
name-sloth = Paresseux
name-gorilla = Gorille
name-tiger = Tigre
name-meerkat = Suricate
name-camel = Chameau
name-kangaroo = Kangourou
name-giant_tortoise = Tortue géante
name-ibex = Bouquetin
name-yak = Yak
name-eagle = Aigle
name-snow_leopard = Panthère des neiges
name-penguin = Manchot
name-reindeer = Renne
name-snowy_owl = Harfang des neiges
name-polar_bear = Ours polaire
name-flamingo = Flamant rose
name-capybara = Capybara
name-crocodile = Crocodile
name-hippo = Hippopotame
name-seal = Phoque
name-sea_turtle = Tortue marine
name-dolphin = Dauphin
name-manta_ray = Raie manta
name-woodland = Sous-bois
name-gardening = Jardinage
name-wetlands = Zones humides
name-drylands = Terres arides
name-tall_grazers = Grands brouteurs
name-highlands = Hauts plateaux
name-rainforest = Forêt tropicale
name-waterworks = Jeux d’eau
name-polar_care = Soins polaires
name-birds_of_prey = Rapaces
name-great_hunters = Grands chasseurs
name-aquarium = Aquarium
name-sculpture = Sculpture
name-great_minds = Grands esprits
name-old_giants = Vieux géants
name-elephant_house = Maison des éléphants
name-big_cats = Grands félins
name-rare_bears = Ours rares
name-open_ocean = Haute mer
