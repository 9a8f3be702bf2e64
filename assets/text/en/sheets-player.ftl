## Commands. `sheets.ftl` explains `do-`, `ask-` and `refusal-`.

do-invest = Invest
do-claim_goal = Collect
do-draw_dividend = Collect
do-claim_daily_bonus = Collect
do-claim_pass_tier = Collect
do-use_temporary_pass = Start it
do-buy_cosmetic = Buy
do-wear = Use it
do-take_off = Take it off
do-add_profile = Create
do-switch_profile = Play
do-rename_profile = Rename
do-remove_profile = Delete
ask-invest = Move { $coins ->
    [one] { $coins } coin
   *[other] { $coins } coins
} from your wallet to the zoo? Only the daily dividend brings coins back.
ask-use_temporary_pass = Its time runs from now, and waits while you have a subscription.
ask-buy_cosmetic = Buy it with the coins in your wallet? It is yours for good.
ask-remove_profile = Its zoo, its wallet and all that it owns will be lost for ever.
refusal-draw_dividend-ALREADY_CLAIMED = Collected. Come back tomorrow!
refusal-draw_dividend-INSUFFICIENT_FUNDS = The zoo needs { $required } coins to pay it, and has { $current }.
refusal-claim_daily_bonus-ALREADY_CLAIMED = Collected. Come back tomorrow!

## Goals and research

xp = XP
xp-points = { $xp } XP
xp-left = { $xp } XP to the next level
collected = Collected
goals = Goals
goals-guide = First steps
goals-quest = Daily quests
goals-achievement = Achievements
goals-daily = New quests come every day at midnight.
goal-reward = Reward: { $coins ->
    [one] { $coins } coin
   *[other] { $coins } coins
} and { $xp } XP
goal-go = Show me
none-guide = You know the ropes. The zoo is all yours!
none-quest = This zoo has no quests.
none-achievement = This zoo has no achievements.
research = Research
research-count = { $done } of { $all } finished
perk-attendance = { $change } visitors each time
perk-purse = { $change } in visitors’ purses each time
perk-fair_ticket = { $change } on the fair ticket price each time
perk-rare_coats = { $change } rare coats each time
topic-available = Ready to start
topic-level_too_low = At higher levels
topic-done = Finished

## Finances

finances = Finances
book-zoo = Zoo funds
book-wallet = Wallet
book-about-zoo = Tickets and sales come in here, and pay for building, animals and staff.
book-about-wallet = Your own coins, from rewards and prizes. They pay for the boutique and tournaments.
in-wallet = { $coins ->
    [one] { $coins } coin
   *[other] { $coins } coins
} in your wallet
finances-today = Profit today
finances-worth = Worth in all
finances-week = Profit by day
finances-in = All that came in
finances-out = All that went out
finances-grant = The town will help you to get going again.
dividend-detail = Once a day, from the zoo to your wallet
entries = History
entry-count = { $count ->
    [one] { $count } payment
   *[other] { $count } payments
}
none-entries = No coins have moved yet.
invest = Invest in the zoo
invest-detail = Give your zoo a push with coins from your own wallet.
invest-amount = Amount

## Profiles

profile = Your profile
profiles = Players
profiles-detail = Everyone has their own zoo and wallet on this device.
profiles-playing = Playing
profiles-new = New player
avatar = Avatar

## The boutique

boutique = Boutique
shelf-themes = Themes
shelf-skins = Shop skins
shelf-clothes = Avatar
about-theme = A theme dresses your gate and all of your paths.
about-skins = A skin dresses as many shops as you like. One that matches the ground adds { $percent }% to sales.
cosmetic-none = None
cosmetic-owned = Yours
cosmetic-worn = In use
cosmetic-unearned = Pass reward
cosmetic-unearned-detail = It is earned by playing, in the pass of its season.
cosmetic-suspended = Back with VIP
cosmetic-suspended-detail = You earned this in a past season, and it is still yours. Become VIP and it comes straight back.
skin-plain = Classic
skin-suits = Sales +{ $percent }% on this ground: { $biome }
skin-here = The ground under this shop: { $biome }. The matching skin adds { $percent }% to its sales.
skin-bonus = Sales +{ $percent }%
skin-choose-shop = Dress a shop

## The seasonal pass

pass = Season pass
pass-tier = Tier { $tier }
pass-progress = Tier { $tier } of { $tiers }
pass-next = { $xp } XP to the next reward
pass-finished = You have earned every reward!
pass-claim-all = Collect all
pass-rewards = Rewards
pass-lent = The pass is free for everyone. Its theme and skins are yours to use until { $date }, and after that whenever you are VIP.
pass-kept = The season ends on { $date }. As a VIP, you go on using its theme and skins.

## VIP

vip = VIP
vip-become = Become VIP
vip-pitch = { $waiting ->
    [0] Keep every season’s themes and skins after the season ends.
    [one] Keep every season’s themes and skins. One of yours is waiting to come back.
   *[other] Keep every season’s themes and skins. { $waiting } of yours are waiting to come back.
}
vip-discover = See the benefits
vip-member = VIP member
vip-member-detail = Every season’s themes and skins stay with you.
vip-benefits = VIP benefits
vip-themes = Keep your seasonal themes
vip-themes-detail = All that you earned in past seasons stays in use while you are VIP.
vip-xp = { $percent }% more XP
vip-coins = { $coins ->
    [one] { $coins } coin
   *[other] { $coins } coins
} every day
vip-crown = A crown, and your name in colour
vip-profiles = For every player on this device
vip-fair = VIP gives no advantage in tournaments.
vip-waiting = Waiting for you
vip-subscribe = Subscribe
vip-subscribe-for = Subscribe for { $price } { $period ->
    [week] a week
    [quarter] every 3 months
    [half_year] every 6 months
    [year] a year
   *[month] a month
}
vip-no-store = The store cannot be reached just now.
vip-terms = The subscription renews by itself until you cancel it in your store account. If it ends, nothing that you earned is deleted.
vip-manage = Manage subscription
vip-restore = Restore purchases
vip-subscribed = Your subscription is active.
vip-until = Active until { $date }
vip-passes = Your VIP passes
vip-pass-left = { $time } left on your pass
vip-pass-waits = Your pass has { $time } left, kept for when your subscription ends.
purchase-pending = Your payment is waiting for approval. VIP starts as soon as it goes through.
purchase-expired = Your subscription has ended.
purchase-paused = Your subscription is paused.
purchase-on_hold = Your last payment failed. Update your payment method to get VIP back.
purchase-grace = Your last payment failed. Update your payment method to stay VIP.
purchase-revoked = The store has cancelled your subscription.
