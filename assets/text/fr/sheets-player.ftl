## Commands. `sheets.ftl` explains `do-`, `ask-` and `refusal-`.

do-invest = Investir
do-claim_goal = Récupérer
do-draw_dividend = Récupérer
do-claim_daily_bonus = Récupérer
do-claim_pass_tier = Récupérer
do-use_temporary_pass = Activer
do-buy_cosmetic = Acheter
do-wear = Utiliser
do-take_off = Retirer
do-add_profile = Créer
do-switch_profile = Jouer
do-rename_profile = Renommer
do-remove_profile = Supprimer
ask-invest = Verser { $coins ->
    [one] { $coins } pièce
   *[other] { $coins } pièces
} de votre porte-monnaie au zoo ? Seul le dividende quotidien fait le chemin inverse.
ask-use_temporary_pass = Sa durée s’écoule dès maintenant, sauf pendant un abonnement.
ask-buy_cosmetic = L’acheter avec votre porte-monnaie ? Ce sera à vous pour toujours.
ask-remove_profile = Son zoo, son porte-monnaie et tout ce qu’il possède seront perdus à jamais.
refusal-draw_dividend-ALREADY_CLAIMED = Déjà récupéré. Revenez demain !
refusal-draw_dividend-INSUFFICIENT_FUNDS = Le zoo a besoin de { $required } pièces pour le verser, et n’en a que { $current }.
refusal-claim_daily_bonus-ALREADY_CLAIMED = Déjà récupéré. Revenez demain !

## Goals and research

xp = XP
xp-points = { $xp } XP
xp-left = Niveau suivant dans { $xp } XP
collected = Récupéré
goals = Objectifs
goals-guide = Premiers pas
goals-quest = Quêtes du jour
goals-achievement = Succès
goals-daily = De nouvelles quêtes arrivent chaque jour à minuit.
goal-reward = Récompense : { $coins ->
    [one] { $coins } pièce
   *[other] { $coins } pièces
} et { $xp } XP
goal-go = Montrez-moi
none-guide = Vous connaissez les ficelles. À vous de jouer !
none-quest = Ce zoo n’a pas de quêtes.
none-achievement = Ce zoo n’a pas de succès.
research = Recherche
research-count = { $done ->
    [one] { $done } terminée
   *[other] { $done } terminées
} sur { $all }
perk-attendance = { $change } de visiteurs à chaque fois
perk-purse = { $change } de budget par visiteur à chaque fois
perk-fair_ticket = { $change } sur le juste prix du billet à chaque fois
perk-rare_coats = { $change } de robes rares à chaque fois
topic-available = Disponibles
topic-level_too_low = Aux niveaux suivants
topic-done = Terminées

## Finances

finances = Finances
book-zoo = Caisse du zoo
book-wallet = Porte-monnaie
book-about-zoo = Billets et ventes arrivent ici, et paient les travaux, les animaux et le personnel.
book-about-wallet = Vos propres pièces, gagnées en récompense. Elles servent au bazar et aux tournois.
in-wallet = { $coins ->
    [one] { $coins } pièce
   *[other] { $coins } pièces
} dans votre porte-monnaie
finances-today = Bénéfice du jour
finances-worth = Valeur totale
finances-week = Bénéfice par jour
finances-in = Total des recettes
finances-out = Total des dépenses
finances-grant = La ville vous aide à repartir.
dividend-detail = Une fois par jour, du zoo vers votre porte-monnaie
entries = Historique
entry-count = { $count ->
    [one] { $count } paiement
   *[other] { $count } paiements
}
none-entries = Aucun mouvement pour l’instant.
invest = Investir dans le zoo
invest-detail = Donnez un coup de pouce à votre zoo avec vos propres pièces.
invest-amount = Montant

## Profiles

profile = Votre profil
profiles = Joueurs
profiles-detail = Sur cet appareil, chacun a son zoo et son porte-monnaie.
profiles-playing = En jeu
profiles-new = Nouveau joueur
avatar = Avatar

## The boutique

boutique = Bazar
shelf-themes = Thèmes
shelf-skins = Habillages
shelf-clothes = Avatar
about-theme = Un thème décore votre entrée et toutes vos allées.
about-skins = Un habillage s’applique à autant de boutiques que vous voulez. Assorti au terrain, il ajoute { $percent } % aux ventes.
cosmetic-none = Sans
cosmetic-owned = À vous
cosmetic-worn = Utilisé
cosmetic-unearned = À gagner dans le pass
cosmetic-unearned-detail = Cela se gagne en jouant, dans le pass de sa saison.
cosmetic-suspended = De retour avec le VIP
cosmetic-suspended-detail = Vous l’avez gagné lors d’une saison passée, et c’est toujours à vous. Devenez VIP pour le retrouver aussitôt.
skin-plain = Classique
skin-suits = Ventes +{ $percent } % sur ce terrain : { $biome }
skin-here = Terrain de cette boutique : { $biome }. L’habillage assorti ajoute { $percent } % à ses ventes.
skin-bonus = Ventes +{ $percent } %
skin-choose-shop = Habiller une boutique

## The seasonal pass

pass = Pass de saison
pass-tier = Palier { $tier }
pass-progress = Palier { $tier } sur { $tiers }
pass-next = Prochaine récompense dans { $xp } XP
pass-finished = Vous avez tout gagné !
pass-claim-all = Tout récupérer
pass-rewards = Récompenses
pass-lent = Le pass est gratuit pour tous. Son thème et ses habillages sont utilisables jusqu’au { $date }, puis tant que vous êtes VIP.
pass-kept = La saison se termine le { $date }. Grâce au VIP, vous garderez son thème et ses habillages.

## VIP

vip = VIP
vip-become = Devenir VIP
vip-pitch = { $waiting ->
    [0] Gardez les thèmes et habillages de chaque saison, même une fois celle-ci finie.
    [one] Gardez les thèmes et habillages de chaque saison. L’un des vôtres vous attend.
   *[other] Gardez les thèmes et habillages de chaque saison. { $waiting } des vôtres vous attendent.
}
vip-discover = Voir les avantages
vip-member = Membre VIP
vip-member-detail = Les thèmes et habillages de chaque saison restent à vous.
vip-benefits = Avantages VIP
vip-themes = Gardez vos thèmes de saison
vip-themes-detail = Tout ce que vous avez gagné les saisons passées reste utilisable tant que vous êtes VIP.
vip-xp = { $percent } % d’XP en plus
vip-coins = { $coins ->
    [one] { $coins } pièce
   *[other] { $coins } pièces
} chaque jour
vip-crown = Une couronne et votre nom en couleur
vip-profiles = Pour tous les joueurs de cet appareil
vip-fair = Le VIP ne donne aucun avantage en tournoi.
vip-waiting = Ils vous attendent
vip-subscribe = S’abonner
vip-subscribe-for = S’abonner pour { $price } { $period ->
    [week] par semaine
    [quarter] par trimestre
    [half_year] par semestre
    [year] par an
   *[month] par mois
}
vip-no-store = La boutique d’applications est injoignable pour le moment.
vip-terms = L’abonnement se renouvelle automatiquement jusqu’à sa résiliation dans votre compte. S’il prend fin, rien de ce que vous avez gagné n’est supprimé.
vip-manage = Gérer l’abonnement
vip-restore = Restaurer les achats
vip-subscribed = Votre abonnement est actif.
vip-until = Actif jusqu’au { $date }
vip-passes = Vos pass VIP
vip-pass-left = Encore { $time } sur votre pass
vip-pass-waits = Il reste { $time } sur votre pass, en réserve pour la fin de votre abonnement.
purchase-pending = Votre paiement est en attente de validation. Le VIP commencera dès qu’il aura abouti.
purchase-expired = Votre abonnement a pris fin.
purchase-paused = Votre abonnement est en pause.
purchase-on_hold = Votre dernier paiement a échoué. Mettez à jour votre moyen de paiement pour retrouver le VIP.
purchase-grace = Votre dernier paiement a échoué. Mettez à jour votre moyen de paiement pour rester VIP.
purchase-revoked = Votre abonnement a été annulé par la boutique d’applications.
