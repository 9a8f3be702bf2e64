## Commands. `sheets.ftl` explains `do-` and `ask-`.

do-create_tournament = Open the lobby
do-create_daily_challenge = Enter
do-accept_challenge = Take the challenge
do-set_entry_fee = Set the fee to { $fee }
do-join_tournament = Join
do-add_bot = { $strength-name }
do-pick_team = { $team ->
    [red] Move to red
   *[blue] Move to blue
}
do-kick_entrant = Remove
do-leave_tournament = Leave
do-cancel_tournament = Cancel the tournament
do-start_tournament = Start the tournament
do-begin_turn = Start my turn
do-finish_turn = Skip to the end
do-give_up = Give up
do-settle_tournament = Pay out the prizes
ask-cancel_tournament = The lobby closes, and everyone gets their fee back.
ask-start_tournament = Is everyone in? From here on, nobody can join and no fee is refunded.
ask-finish_turn = The rest of your time plays out at once, with no more moves.
ask-give_up = You lose the tournament, and any prize with it.

## Getting in

tournaments = Tournaments
tournament-new = Host a tournament
tournament-new-detail = Against bots, or the other players on this device
tournament-challenge = Challenge
tournament-resume = Carry on
tournament-waiting = Your tournament is waiting
mode-free_for_all = Everyone plays the same small zoo in turn. The best score wins.
mode-teams = Red against blue. The team with the best average score wins.
mode-last_survivor = At each checkpoint the lowest score drops out, so start strong.
challenge-takings = Take the most coins, at the gate and in shops.
challenge-happy_visitors = Keep as many visitors as happy as you can.
challenge-welfare = Nurse neglected animals back to a good life.
challenge-heatwave = Sell the most in your shops under a blazing sun.
arena-turn = Each turn
arena-budget = Budget
fee-detail = Each player’s fee goes into the prize pool. { $wins ->
    [0] The sponsor has paid its last bonus of the day.
    [one] A sponsor adds a bonus for beating bots, for one more win today.
   *[other] A sponsor adds a bonus for beating bots, for { $wins } more wins today.
}
daily = Daily challenge
daily-play = Play
daily-prize = { $count ->
    [one] { $count } extra trophy
   *[other] { $count } extra trophies
} for a win
daily-won = Won today!
daily-detail = Today, everyone gets this same zoo and the same { $bots ->
    [one] bot
   *[other] { $bots } bots
} to beat.
daily-best = Your best today: { $score }

## Challenge codes

codes = Challenge a friend
codes-teaser = Play against a friend’s score, with a code
codes-detail = Paste the message that your friend sent. Their run is replayed to prove its score, then you play the same zoo.
codes-paste = Your friend’s code
codes-own = To send a code of your own, share your run from a tournament’s results.
codes-share = Challenge a friend
codes-message = Can you beat my score of { $score } in isozoo ({ $challenge })? Paste this message under Tournaments: { $code }
friendly = Friendly match
friendly-detail = This one is for glory: no coins, trophies or XP are at stake.

## The lobby

stage-lobby = Lobby
stage-playing = Under way
stage-finished = Results
stage-cancelled = Cancelled
lobby-entrants = Entrants: { $count } of { $most }
lobby-others = Also on this device
lobby-bots = Add a bot
lobby-prizes = Prizes
bot-novice = Novice bot
bot-skilled = Skilled bot
bot-expert = Expert bot
entrant-host = Host
entrant-ghost = From a challenge code
entrant-offer = Sponsor adds { $coins } for a win
entrant-dropped = Out at { $time }
prospect-person = If a player wins
prospect-bot = If a bot wins
prospect-draw = If nobody wins
prospect-red = If red wins
prospect-blue = If blue wins
prospect-winners = { $coins } to { $people ->
    [one] the winner
   *[other] each winner
}
prospect-losers = { $coins } to { $people ->
    [one] the other player
   *[other] each other player
}
prospect-everyone = { $coins } back{ $people ->
    [one] {""}
   *[other] {" each"}
}

## Turns and results

turn-next = You are up! You have { $time }, and the clock runs on even if you leave the game.
turn-resume = Back to my turn
turn-checkpoint = Checkpoint in { $time }
turn-waiting = Waiting
turn-playing = Playing
turn-played = Played
turn-gave_up = Gave up
turns-to-come = Still to play
turns-over = Everyone has played
bots-playing = The bots are playing…
standings = Standings
points = { $score ->
    [one] { $score } point
   *[other] { $score } points
}
place = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] { $place }th
}
gain-prize = Prize { $amount }
gain-sponsor = Sponsor { $amount }
gain-trophies = { $amount } { $count ->
    [one] trophy
   *[other] trophies
}
gain-xp = { $amount } XP
results-winner = Winner!
results-won = You won
results-red = The red team wins!
results-blue = The blue team wins!
results-paid = Paid to players
results-again = Play another

## Records

leaderboard = Leaderboard
tournaments-past = Past tournaments
none-tournaments = No tournament has been played yet.
trophies = { $count ->
    [one] { $count } trophy
   *[other] { $count } trophies
}
league-bronze = Bronze league
league-silver = Silver league
league-gold = Gold league
league-platinum = Platinum league
league-diamond = Diamond league
league-next = { $count } more to move up
career = Tournament record
career-played = Played
career-wins = Wins
career-streak = Wins in a row
career-best-streak = Best streak
career-earnings = Earnings: { $amount }
career-wallet = Wallet history
entry-entry_fee = Entry fee
entry-fee_refund = Entry fee refunded
entry-prize = Tournament prize
entry-sponsor_bonus = Sponsor’s bonus
entry-house_share = Kept by the house
