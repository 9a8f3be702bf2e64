## Commands. `sheets.ftl` explains `do-` and `ask-`.

do-create_tournament = Ouvrir le salon
do-create_daily_challenge = Participer
do-accept_challenge = Relever le défi
do-set_entry_fee = Fixer la mise à { $fee }
do-join_tournament = Participer
do-add_bot = { $strength-name }
do-pick_team = { $team ->
    [red] Passer en rouge
   *[blue] Passer en bleu
}
do-kick_entrant = Retirer
do-leave_tournament = Quitter
do-cancel_tournament = Annuler le tournoi
do-start_tournament = Lancer le tournoi
do-begin_turn = Commencer mon tour
do-finish_turn = Passer à la fin
do-give_up = Abandonner
do-settle_tournament = Verser les gains
ask-cancel_tournament = Le salon ferme et chacun récupère sa mise.
ask-start_tournament = Tout le monde est là ? Ensuite, plus d’inscription ni de remboursement.
ask-finish_turn = Le temps qui vous reste s’écoule d’un coup, sans autre action possible.
ask-give_up = Vous perdez le tournoi, et tout gain éventuel.

## Getting in

tournaments = Tournois
tournament-new = Organiser un tournoi
tournament-new-detail = Contre des robots ou les autres joueurs de cet appareil
tournament-challenge = Épreuve
tournament-resume = Reprendre
tournament-waiting = Votre tournoi vous attend
mode-free_for_all = Chacun joue à son tour le même petit zoo. Le meilleur score l’emporte.
mode-teams = Les rouges contre les bleus. L’équipe à la meilleure moyenne l’emporte.
mode-last_survivor = À chaque pointage, le score le plus bas est éliminé : partez fort.
challenge-takings = Encaissez le plus de pièces, à l’entrée et en boutique.
challenge-happy_visitors = Rendez le plus de visiteurs le plus heureux possible.
challenge-welfare = Redonnez une belle vie à des animaux négligés.
challenge-heatwave = Vendez le plus possible en boutique sous un soleil de plomb.
arena-turn = Durée d’un tour
arena-budget = Budget
fee-detail = La mise de chaque joueur va dans la cagnotte. { $wins ->
    [0] Le sponsor a versé sa dernière prime du jour.
    [one] Un sponsor ajoute une prime si vous battez des robots, pour encore une victoire aujourd’hui.
   *[other] Un sponsor ajoute une prime si vous battez des robots, pour encore { $wins } victoires aujourd’hui.
}
daily = Défi du jour
daily-play = Jouer
daily-prize = { $count ->
    [one] { $count } trophée
   *[other] { $count } trophées
} en plus pour une victoire
daily-won = Remporté aujourd’hui !
daily-detail = Aujourd’hui, tout le monde a ce même zoo et { $bots ->
    [one] le même robot
   *[other] les { $bots } mêmes robots
} à battre.
daily-best = Votre record du jour : { $score }

## Challenge codes

codes = Défier un ami
codes-teaser = Affrontez le score d’un ami grâce à un code
codes-detail = Collez le message de votre ami. Sa partie est rejouée pour vérifier son score, puis vous jouez le même zoo.
codes-paste = Le code de votre ami
codes-own = Pour envoyer votre propre code, partagez votre partie depuis les résultats d’un tournoi.
codes-share = Défier un ami
codes-message = Sauras-tu battre mon score de { $score } dans isozoo ({ $challenge }) ? Colle ce message dans Tournois : { $code }
friendly = Match amical
friendly-detail = Celui-ci se joue pour la gloire : ni pièces, ni trophées, ni XP en jeu.

## The lobby

stage-lobby = Salon
stage-playing = Tournoi en cours
stage-finished = Résultats
stage-cancelled = Tournoi annulé
lobby-entrants = Participants : { $count } sur { $most }
lobby-others = Aussi sur cet appareil
lobby-bots = Ajouter un robot
lobby-prizes = Gains
bot-novice = Robot débutant
bot-skilled = Robot confirmé
bot-expert = Robot expert
entrant-host = Hôte
entrant-ghost = Venu d’un code de défi
entrant-offer = Prime du sponsor en cas de victoire : { $coins }
entrant-dropped = Élimination à { $time }
prospect-person = Si un joueur gagne
prospect-bot = Si un robot gagne
prospect-draw = Si personne ne gagne
prospect-red = Si les rouges gagnent
prospect-blue = Si les bleus gagnent
prospect-winners = { $coins } { $people ->
    [one] au gagnant
   *[other] à chaque gagnant
}
prospect-losers = { $coins } { $people ->
    [one] à l’autre joueur
   *[other] à chacun des autres
}
prospect-everyone = Retour de { $coins }{ $people ->
    [one] {""}
   *[other] {" chacun"}
}

## Turns and results

turn-next = À vous ! Vous avez { $time }, et le chrono tourne même si vous quittez le jeu.
turn-resume = Reprendre mon tour
turn-checkpoint = Pointage dans { $time }
turn-waiting = En attente
turn-playing = En jeu
turn-played = A joué
turn-gave_up = Abandon
turns-to-come = Doivent encore jouer
turns-over = Tout le monde a joué
bots-playing = Les robots jouent…
standings = Classement
points = { $score ->
    [one] { $score } point
   *[other] { $score } points
}
place = { $place ->
    [1] 1re place
   *[other] { $place }e place
}
gain-prize = Gain { $amount }
gain-sponsor = Sponsor { $amount }
gain-trophies = { $amount } { $count ->
    [one] trophée
   *[other] trophées
}
gain-xp = { $amount } XP
results-winner = Victoire !
results-won = Victoire
results-red = L’équipe rouge l’emporte !
results-blue = L’équipe bleue l’emporte !
results-paid = Versé aux joueurs
results-again = Rejouer

## Records

leaderboard = Palmarès
tournaments-past = Tournois passés
none-tournaments = Aucun tournoi n’a encore été joué.
trophies = { $count ->
    [one] { $count } trophée
   *[other] { $count } trophées
}
league-bronze = Ligue de bronze
league-silver = Ligue d’argent
league-gold = Ligue d’or
league-platinum = Ligue de platine
league-diamond = Ligue de diamant
league-next = Encore { $count } pour monter
career = Parcours en tournoi
career-played = Tournois
career-wins = Victoires
career-streak = Série en cours
career-best-streak = Meilleure série
career-earnings = Bilan : { $amount }
career-wallet = Historique du porte-monnaie
entry-entry_fee = Mise
entry-fee_refund = Mise remboursée
entry-prize = Gain de tournoi
entry-sponsor_bonus = Prime du sponsor
entry-house_share = Part de la maison
