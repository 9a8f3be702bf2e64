## Tournaments: errors

NO_TOURNAMENT = No tournament is open.
TOURNAMENT_OPEN = Finish or cancel the open tournament first.
TOURNAMENT_STARTED = The tournament has already started.
TOURNAMENT_NOT_STARTED = The tournament has not started yet.
NOT_HOST = Only the host, { $name }, can do that.
ALREADY_ENTERED = { $name } is in the tournament.
NOT_ENTERED = That player is not in the tournament.
CANNOT_KICK = The host, a challenger and a daily challenge's bots cannot be removed.
FEE_IS_FIXED = The fee cannot change once someone else has paid it.
TOO_FEW_ENTRANTS = A tournament needs { $required } entrants, and this one has { $current }.
TEAM_EMPTY = { $team-name }: it needs at least one entrant.
TEAMS_UNEVEN = Teams may differ by one person at most. These have { $red } and { $blue }.
TURN_UNDER_WAY = That must wait until the turn is over.
NO_TURN = Nobody is playing a turn.
ZOO_CHANGED = The zoo on screen has just changed, so nothing was done. Try again in a moment.
TURN_PLAYED = { $name } has no turn left to play.
TURNS_LEFT = Some turns are still to be played.
RUN_NOT_FINISHED = Only a turn that was played to its end has a code.
NOT_A_CODE = This is not a challenge code. A code starts with ZOO.
CODE_DAMAGED = This code is damaged. Ask your friend to send all of it again.
CODE_TOO_LONG = This is too long for a challenge code, which has { $max_bytes } characters at most.
CODE_FROM_OTHER_RULES = This run was played under other rules. Both players need the same version of the game.
CODE_SCORE_WRONG = This code claims { $claimed }, but its moves score { $replayed }.

## Tournaments: events

TURN_ENDED = Time is up! { $name } scored { $score }.
TOURNAMENT_FINISHED = The tournament is over. { $outcome-name }.
TOURNAMENT_CANCELLED = The tournament was cancelled, and every fee refunded.
LEAGUE_REACHED = { $name } reached a new league: { $league-name }!

## Tournaments: names

name-tournament = Tournament
name-entrant = Entrant
name-move = Moves in a turn
name-free_for_all = Free-for-all
name-teams = Teams
name-last_survivor = Last survivor
name-takings = Takings
name-happy_visitors = Happy visitors
name-welfare = Welfare
name-novice = Novice
name-skilled = Skilled
name-expert = Expert
name-red = Red team
name-blue = Blue team
name-winners_and_losers = Winners and losers share the pool
name-no_person_lost = The winners take the whole pool
name-bot_won = No player won
name-draw = A draw
name-bronze = Bronze
name-silver = Silver
name-gold = Gold
name-platinum = Platinum
name-diamond = Diamond
name-trophies = Trophies
name-earnings = Earnings
name-pool = Prize pool
