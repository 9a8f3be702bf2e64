## Tournaments: errors

NO_TOURNAMENT = Aucun tournoi n'est ouvert.
TOURNAMENT_OPEN = Terminez ou annulez d'abord le tournoi en cours.
TOURNAMENT_STARTED = Le tournoi a déjà commencé.
TOURNAMENT_NOT_STARTED = Le tournoi n'a pas encore commencé.
NOT_HOST = C'est à l'hôte, { $name }, de le faire.
ALREADY_ENTERED = { $name } participe au tournoi.
NOT_ENTERED = Ce joueur ne participe pas au tournoi.
CANNOT_KICK = L'hôte, l'auteur d'un défi et les robots du défi du jour ne peuvent pas être exclus.
FEE_IS_FIXED = Les frais d'entrée ne changent plus une fois qu'un autre joueur les a payés.
TOO_FEW_ENTRANTS = Un tournoi demande { $required } participants, et celui-ci en a { $current }.
TEAM_EMPTY = { $team-name } : il lui faut au moins un participant.
TEAMS_UNEVEN = Les équipes peuvent différer d'une personne au plus. Celles-ci en ont { $red } et { $blue }.
TURN_UNDER_WAY = Il faut attendre la fin de la manche.
NO_TURN = Personne ne joue de manche.
ZOO_CHANGED = Le zoo affiché vient de changer, rien n’a donc été fait. Réessayez dans un instant.
TURN_PLAYED = { $name } n'a plus de manche à jouer.
TURNS_LEFT = Il reste des manches à jouer.
RUN_NOT_FINISHED = Seule une manche jouée jusqu'au bout a un code.
NOT_A_CODE = Ce n'est pas un code de défi. Un code commence par ZOO.
CODE_DAMAGED = Ce code est abîmé. Demandez qu'on vous le renvoie en entier.
CODE_TOO_LONG = C'est trop long pour un code de défi, qui compte { $max_bytes } caractères au plus.
CODE_FROM_OTHER_RULES = Cette manche a été jouée avec d'autres règles. Les deux joueurs doivent avoir la même version du jeu.
CODE_SCORE_WRONG = Ce code annonce { $claimed }, mais ses coups donnent { $replayed }.

## Tournaments: events

TURN_ENDED = Temps écoulé ! Score de { $name } : { $score }.
TOURNAMENT_FINISHED = Le tournoi est terminé. { $outcome-name }.
TOURNAMENT_CANCELLED = Le tournoi est annulé, et tous les frais d'entrée sont remboursés.
LEAGUE_REACHED = { $name } accède à une nouvelle ligue : { $league-name } !

## Tournaments: names

name-tournament = Tournoi
name-entrant = Participant
name-move = Coups d'une manche
name-free_for_all = Chacun pour soi
name-teams = Par équipes
name-last_survivor = Dernier survivant
name-takings = Recettes
name-happy_visitors = Visiteurs heureux
name-welfare = Bien-être
name-novice = Débutant
name-skilled = Confirmé
name-expert = Expert
name-red = Équipe rouge
name-blue = Équipe bleue
name-winners_and_losers = Gagnants et perdants se partagent la cagnotte
name-no_person_lost = Les gagnants remportent toute la cagnotte
name-bot_won = Aucun joueur n'a gagné
name-draw = Match nul
name-bronze = Bronze
name-silver = Argent
name-gold = Or
name-platinum = Platine
name-diamond = Diamant
name-trophies = Trophées
name-earnings = Gains
name-pool = Cagnotte
