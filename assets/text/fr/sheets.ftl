## Spoken labels

spoken-cost = Coûte { $coins ->
    [one] { $coins } pièce
   *[other] { $coins } pièces
} { $purse ->
    [wallet] de votre porte-monnaie
   *[zoo] de la caisse du zoo
}
spoken-gain = Ajoute { $coins ->
    [one] { $coins } pièce
   *[other] { $coins } pièces
} { $purse ->
    [wallet] à votre porte-monnaie
   *[zoo] à la caisse du zoo
}
spoken-selected = Sélectionné
spoken-badge = { $count } en attente
spoken-refusal = Indisponible. { $reason }
spoken-vip = Membre VIP

## Getting around

back = Retour
dismiss = Fermer
not-now = Plus tard
done = Réussi !
locked = À débloquer
today = Aujourd’hui
tomorrow = Demain
top-level = Niveau maximal
field-name = Nom
show-on-map = Voir sur la carte
whereabouts = { $tiles ->
    [0] À l’entrée
    [one] À { $tiles } case { $side } de l’entrée
   *[other] À { $tiles } cases { $side } de l’entrée
}
side-north = au nord
side-south = au sud
side-east = à l’est
side-west = à l’ouest
page = Page { $page } sur { $pages }
page-previous = Précédente
page-next = Suivante
page-first = C’est la première page.
page-last = C’est la dernière page.
gone = Plus là
gone-detail = { $what ->
    [visitor] Cette personne est rentrée chez elle.
    [animal] Cet animal n’est plus au zoo.
    [staff] Cette personne ne travaille plus ici.
   *[other] Cela ne fait plus partie du zoo.
}
menu = Menu
menu-zoo = Votre zoo
menu-you = Jouer et collectionner
tab-shops = Boutiques
tab-enclosures = Enclos
tab-fixtures = Confort et décor
tab-ground = Allées et terrain
tab-animals = Animaux
tab-staff = Personnel
tab-visitors = Visiteurs
objects = Tour du zoo
none-shops = Il n’y a pas encore de boutique.
none-enclosures = Il n’y a pas encore d’enclos.
none-animals = Il n’y a pas encore d’animaux.
none-staff = Personne ne travaille encore ici.
none-visitors = Aucun visiteur pour le moment.

## The HUD

hud-funds = Caisse du zoo : { $coins ->
    [one] { $coins } pièce
   *[other] { $coins } pièces
}
hud-wallet = Porte-monnaie : { $coins ->
    [one] { $coins } pièce
   *[other] { $coins } pièces
}
hud-visitors = { $count ->
    [one] { $count } visiteur
   *[other] { $count } visiteurs
}
hud-rating = Note : { $rating }
hud-weather = { $today }. Demain : { $tomorrow }
hud-hide = Masquer
tool-move = Déplacer
tool-demolish = Démolir
tool-done = Terminer
tool-place = Installer

## Commands, by their name in a script

do-build_shop = Construire : { $kind-name }
do-upgrade_shop = Améliorer
do-promote_shop = Lancer les soldes
do-set_shop_skin = Appliquer
do-lay_path = Tracer une allée
do-dig_water = Creuser
do-paint_biome = Aménager
do-place_fixture = Installer : { $fixture-name }
do-demolish = Démolir
do-clear_area = Dégager la zone
do-move_building = Déplacer
do-buy_plot = Acheter la parcelle
do-build_enclosure = Construire un enclos
do-merge_enclosures = Fusionner
do-undo = Annuler
do-redo = Rétablir
do-enrich_enclosure = Ajouter des jeux
do-feed_enclosure = Nourrir
do-clean_enclosure = Nettoyer
do-buy_animal = Acheter : { $species-name }
do-move_animal = Changer d’enclos
do-name_animal = Donner ce nom
do-treat_animal = Appeler un vétérinaire
do-release_animal = Relâcher dans la nature
do-rehome_animal = Céder à un autre zoo
do-hire_staff = Embaucher : { $role-name }
do-dismiss_staff = Licencier
do-set_staff_zone = Définir la zone
do-set_ticket_price = Fixer le prix à { $price }
do-start_research = Lancer
do-claim_grant = Demander l’aide de la ville

## A command that has an `ask-` message is confirmed first.

ask-demolish = Démolir ? Vous récupérerez une partie de son prix.
ask-merge_enclosures = Retirer la clôture qui les sépare ? Vous ne pourrez plus les séparer par la suite.
ask-release_animal = Cet animal vivra en liberté et ne reviendra pas au zoo.
ask-rehome_animal = Cet animal sera bien accueilli, mais ne reviendra pas chez vous.
ask-dismiss_staff = Cette personne partira pour de bon, avec toute son expérience.

## `refusal-<command>-<code>` rewords an error for one command.

refusal-feed_enclosure-NOTHING_TO_DO = La mangeoire est pleine.
refusal-clean_enclosure-NOTHING_TO_DO = Tout est propre.
refusal-treat_animal-NOTHING_TO_DO = Cet animal est guéri.
refusal-lay_path-NOTHING_TO_DO = Il y a déjà une allée ici.
refusal-dig_water-NOTHING_TO_DO = Il n’y a pas de terrain libre à creuser ici.
refusal-paint_biome-NOTHING_TO_DO = Le terrain est déjà ainsi.
refusal-clear_area-NOTHING_TO_DO = Il n’y a rien à dégager ici.
refusal-move_building-NOTHING_TO_DO = Choisissez maintenant son nouvel emplacement.
refusal-move_building-NOTHING_THERE = Choisissez une boutique, un enclos ou un décor.
refusal-buy_plot-NOTHING_TO_DO = Ce terrain est déjà à vous.
refusal-buy_plot-NOT_ADJACENT = Seules les parcelles voisines des vôtres sont à vendre.
refusal-build_enclosure-OUT_OF_RANGE = { $argument ->
    [tiles] C’est trop grand pour un seul enclos.
   *[other] Chaque côté doit mesurer de { $min } à { $max } cases.
}

## Building

build = Construire
build-franchise = Dès { $shops } boutiques du même type, les suivantes coûtent { $percent } % de moins.
build-enclosures = Choisissez le milieu des animaux que vous voulez accueillir.
build-no-species = Ses animaux se débloquent par la recherche
build-paint = Changer le terrain
a-tile = { $coins } la case
about-food = Burgers et glaces. Fait le plein à midi.
about-drinks = Eau et chocolat chaud. Adore la canicule et le froid.
about-gifts = Peluches, ballons et parapluies. Fait le plein en fin de journée.
about-bench = Pour reposer les jambes
about-bin = Garde les allées voisines propres
about-toilet = Tout le monde en a besoin
about-scenery = Décor +{ $points }
about-path = Devient un pont sur l’eau, à { $coins } la case
about-pond = Embellit les allées voisines
tile-empty = Ce terrain est à vous, prêt à bâtir.
land = Terrain
land-owned = Parcelles acquises
land-price = Prochaine parcelle
land-choose = Choisir sur la carte
land-for-sale = À vendre
land-none = Tout le terrain est à vous.
plot = Terrain à vendre
plot-detail = { $side } cases sur { $side } à bâtir. Chaque parcelle coûte plus cher que la précédente.

## Shops

shop-revenue = Recette totale
shop-served = Clients servis
shop-turned-away = Clients perdus
shop-today = Ventes du jour
shop-week = Ventes par jour
shop-stock = Stock
shop-stock-coming = Reste { $stock }, livraison dans { $time }
shop-popularity = Popularité
shop-inside = Clients à l’intérieur
shop-crowd = { $queuing ->
    [0] { $inside } sur { $capacity }
   *[other] { $inside } sur { $capacity }, { $queuing } en attente
}
shop-needs-path = Tracez une allée de l’entrée jusqu’à elle.
shop-next-level = { $next_price } pièces par vente au lieu de { $price }, et { $next_capacity } places au lieu de { $capacity }
shop-top = Niveau maximal
shop-top-detail = { $price } pièces par vente et { $capacity } places
shop-promotion = Soldes
shop-promotion-off = { $percent } % de clients en plus pendant { $time }
shop-promotion-on = En cours ! { $percent } % de clients en plus pendant encore { $time }
shop-skin = Habillage
shop-modifiers = Ce qui joue sur les prix
shop-takings = D’où vient la recette

## Enclosures and animals

welfare = Bien-être
welfare-level = Bien-être { $level } %
appeal = Attrait
appeal-points = Attrait { $points }
space-taken = Espace occupé
space-roomy = { $used } sur { $space }
space-crowded = { $used } sur { $space }, à l’étroit
enclosure-nobody = Vide
enclosure-empty = Il n’attend plus que ses premiers pensionnaires.
enclosure-needs-path = Tracez une allée le long de sa clôture pour les visiteurs et les soigneurs.
enclosure-enrichment = Améliore le bien-être et protège des intempéries
enclosure-neighbours = Fusionner avec un voisin pour gagner de la place
market = Acheter des animaux
market-native = Dans leur milieu
market-others = D’autres milieux
market-others-detail = Ils peuvent vivre ici, mais s’y plairont moins.
buy = Acheter
buy-female = Acheter une femelle
buy-male = Acheter un mâle
animal-ill = Malade
animal-ill-detail = Votre vétérinaire passera, si vous en avez un. Sinon, appelez-en un.
animal-expecting = Attend un petit
animal-due = Elle attend un petit ! La naissance est prévue dans { $time }.
animal-elderly = Cet animal est très âgé. Il lui reste environ { $time }.
animal-age = Âge
animal-traits = Traits transmis aux petits
animal-parents = Parents
animal-home = Son enclos
animal-species = Fiche de l’espèce
rehouse-none = Il n’y a pas d’autre enclos. Construisez-en un d’abord.
rehouse-native = Son milieu
species-price = Prix
species-kept = Dans votre zoo
species-dearer = Plus vous avez d’espèces, plus les autres zoos demandent cher. Un petit zoo paierait { $price }.
species-extra = Au-delà de { $count }, chaque animal n’attire que { $share } de son public. D’autres espèces relèveraient cette part.
species-needs = Ses besoins
species-diet = Régime
species-climate = Climat
species-group = Groupes de { $fewest } à { $most }
species-space = Espace par animal
species-life = Longévité
species-life-time = Au moins { $time } de jeu
species-coats = Robes
album = Album
album-progress = Images réunies
album-detail = Chaque espèce et chaque robe accueillie a son image. Les robes rares ne s’achètent pas : elles naissent.
album-coats = { $found ->
    [0] À découvrir
    [one] { $found } robe sur { $all }
   *[other] { $found } robes sur { $all }
}
album-found = Obtenue
album-missing = À découvrir

## Visitors and staff

satisfaction = Satisfaction
satisfaction-level = Satisfaction { $level } %
visitor-purse = Reste à dépenser
visitor-favourite = Animal préféré
visitor-thoughts = Ses pensées
visitor-needs = Ses besoins
need-urgent = { $level } %, urgent
about-keeper = Nourrit les animaux et nettoie leurs enclos.
about-vet = Soigne les animaux pour moins cher qu’une visite extérieure.
about-cleaner = Ramasse les détritus dans les allées.
about-clerk = Accélère le service d’une boutique très fréquentée.
about-guide = Anime des visites qui ravissent le public.
staff-team = Votre équipe
staff-wages = Salaires par jour de zoo
staff-wage = { $coins } par jour de zoo
staff-wage-label = Salaire par jour de zoo
staff-unpaid = Sans salaire, le personnel cesse le travail jusqu’à ce que le zoo puisse payer.
staff-hire = Embaucher
staff-jobs = Tâches accomplies
staff-next = Niveau suivant dans { $jobs ->
    [one] { $jobs } tâche
   *[other] { $jobs } tâches
}
staff-zone = Zone de travail
staff-anywhere = Tout le zoo
staff-free = Travailler partout

## The gate

gate = Entrée et billets
gate-short = Billets
gate-open = Le zoo est ouvert
gate-inside = Dans le zoo
gate-total = Visiteurs à ce jour
gate-price = { $coins ->
    [0] Entrée gratuite
    [one] { $coins } pièce
   *[other] { $coins } pièces
}
gate-fair = Jusqu’à { $fair }, les visiteurs trouvent le prix juste et viennent volontiers. Une meilleure note permet de demander plus.
gate-dear = Les visiteurs trouvent le prix juste jusqu’à { $fair }. Au-delà, ils sont moins nombreux et moins contents.
gate-unchanged = C’est le prix actuel.

## Understanding the zoo

adviser = Conseiller
adviser-content = Tout va bien
adviser-content-detail = Rien ne réclame votre attention. Et si vous tentiez du nouveau ?
urgency-low = Idée
urgency-medium = Important
urgency-high = Urgent
rating = Note du zoo
rating-detail = Plus la note est haute, plus les visiteurs affluent et acceptent un billet cher.
rating-leaving = À la sortie, ces derniers temps
rating-advice = Comment faire mieux
heat-maps = Cartes d’activité
heat-footfall = Affluence
heat-mood = Humeur
heat-litter = Détritus
heat-about-footfall = Là où l’on passe le plus : les meilleurs emplacements de boutique.
heat-about-mood = Là où les visiteurs sont contents, et là où ils le sont moins.
heat-about-litter = Là où il faut une poubelle ou un coup de balai.
profit = Bénéfice
forecast = Prévision
forecast-working = Essai en cours…
forecast-span = Sur le prochain jour de zoo ({ $time })
forecast-range = Sans doute entre { $low } et { $high }
forecast-gain = Votre bénéfice devrait augmenter
forecast-loss = Votre bénéfice devrait baisser
forecast-unclear = Pas d’effet net sur le bénéfice
forecast-payback = Ce serait amorti en { $days ->
    [one] un jour de zoo
   *[other] { $days } jours de zoo
} environ ({ $time }).
forecast-detail = Chaque chiffre est l’écart avec ce qui arriverait sans rien faire. Le prix d’achat n’est pas compté.

## Coming back

away = Vous revoilà !
away-working = Votre zoo fait ses comptes…
away-for = Votre absence a duré { $time }
away-earned = Votre zoo a gagné { $coins ->
    [one] { $coins } pièce
   *[other] { $coins } pièces
}
away-lost = Votre zoo a perdu { $coins ->
    [one] { $coins } pièce
   *[other] { $coins } pièces
}
away-costs = Frais de fonctionnement
alert-more = { $count ->
    [one] Et { $count } autre du même genre
   *[other] Et { $count } autres du même genre
}
away-news = Pendant votre absence
away-births = { $count ->
    [one] Un animal est né
   *[other] { $count } animaux sont nés
}
away-deaths = { $count ->
    [one] Un animal est mort
   *[other] { $count } animaux sont morts
} de vieillesse
away-turned-away = { $count ->
    [one] Un client n’a pas pu être servi
   *[other] { $count } clients n’ont pas pu être servis
}
away-slept = Le zoo a tourné { $time }, puis s’est endormi en vous attendant.
away-continue = Retour au zoo

## Settings

settings = Réglages
settings-language = Langue
settings-moving = Changer de téléphone
settings-export = Exporter ma partie
settings-import = Importer une partie
import-detail = La partie du fichier remplace tous les profils, zoos et portefeuilles de cet appareil. Votre abonnement est conservé.
import-choose = Choisir un fichier
import-in-tournament = Terminez ou annulez d’abord le tournoi en cours.
settings-backups = Revenez à une copie antérieure de votre partie.
backups = Copies de secours
backups-detail = Le jeu garde des copies de votre partie. Choisissez-en une pour y revenir.
backups-none = Il n’y a pas encore de copie de secours.
backups-working = Un instant…
backups-undo = Annuler la dernière restauration ou importation
backups-automatic = Copies automatiques
backups-replaced = Avant une restauration ou une importation
backup-players = { $others ->
    [0] { $name }
    [one] { $name } et 1 autre joueur
   *[other] { $name } et { $others } autres joueurs
}
restore-title = Restaurer cette copie ?
restore-detail = Elle remplace tous les profils, zoos et portefeuilles de cet appareil. Votre partie actuelle reste dans les copies de secours : vous pourrez annuler.
restore-confirm = Restaurer
restore-gone = Cette copie n’existe plus.
recovery-title = Votre zoo a été récupéré
setting-sound = Son
setting-music = Musique
setting-haptics = Vibrations
setting-reduced_motion = Réduire les animations
setting-reduced_motion-detail = Moins d’éléments volent, rebondissent ou tombent.
setting-notifications = Rappels
setting-notifications-detail = Recevez un rappel pour une naissance, une recherche terminée ou un zoo qui s’endort.

## Reminders

remind-birth = Une naissance approche
remind-birth-text = Venez vite voir les { $animals } !
remind-research = Recherche terminée
remind-research-text = { $topic } : venez voir les nouveautés.
remind-zoo_asleep = Votre zoo s’est endormi
remind-asleep-text = Passez le voir pour rouvrir les portes.
remind-vip_ending = Votre statut VIP
remind-vip-text = Il prend fin demain, sauf si votre abonnement se renouvelle.
remind-vip-pass-text = Votre pass VIP prend fin dans une heure.
remind-pass_ending = La saison se termine demain
remind-pass-text = { $pass } : dernier jour pour gagner ses récompenses.
