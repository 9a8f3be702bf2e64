## Spoken labels

spoken-cost = Costs { $coins ->
    [one] { $coins } coin
   *[other] { $coins } coins
} from { $purse ->
    [wallet] your wallet
   *[zoo] the zoo’s funds
}
spoken-gain = Adds { $coins ->
    [one] { $coins } coin
   *[other] { $coins } coins
} to { $purse ->
    [wallet] your wallet
   *[zoo] the zoo’s funds
}
spoken-selected = Selected
spoken-badge = { $count } waiting
spoken-refusal = Unavailable. { $reason }
spoken-vip = VIP member

## Getting around

back = Back
dismiss = Close
not-now = Not now
done = Done!
locked = Locked
today = Today
tomorrow = Tomorrow
top-level = Top level
field-name = Name
show-on-map = Show on map
whereabouts = { $tiles ->
    [0] At the gate
    [one] { $tiles } tile { $side } of the gate
   *[other] { $tiles } tiles { $side } of the gate
}
side-north = north
side-south = south
side-east = east
side-west = west
page = Page { $page } of { $pages }
page-previous = Previous
page-next = Next
page-first = This is the first page.
page-last = This is the last page.
gone = No longer here
gone-detail = { $what ->
    [visitor] This visitor has gone home.
    [animal] This animal is no longer at the zoo.
    [staff] This person no longer works here.
   *[other] This is no longer part of the zoo.
}
menu = Menu
menu-zoo = Your zoo
menu-you = Play and collect
tab-shops = Shops
tab-enclosures = Enclosures
tab-fixtures = Comfort and decor
tab-ground = Paths and ground
tab-animals = Animals
tab-staff = Staff
tab-visitors = Visitors
objects = Around the zoo
none-shops = There are no shops yet.
none-enclosures = There are no enclosures yet.
none-animals = There are no animals yet.
none-staff = Nobody works here yet.
none-visitors = Nobody is visiting just now.

## The HUD

hud-funds = Zoo funds: { $coins ->
    [one] { $coins } coin
   *[other] { $coins } coins
}
hud-wallet = Wallet: { $coins ->
    [one] { $coins } coin
   *[other] { $coins } coins
}
hud-visitors = { $count ->
    [one] { $count } visitor
   *[other] { $count } visitors
}
hud-rating = Rating: { $rating }
hud-weather = { $today }. Tomorrow: { $tomorrow }
hud-hide = Hide
tool-move = Move
tool-demolish = Demolish
tool-done = Done
tool-place = Place

## Commands, by their name in a script

do-build_shop = Build: { $kind-name }
do-upgrade_shop = Upgrade
do-promote_shop = Start a sale
do-set_shop_skin = Apply
do-lay_path = Lay a path
do-dig_water = Dig
do-paint_biome = Landscape
do-place_fixture = Place: { $fixture-name }
do-demolish = Demolish
do-clear_area = Clear the area
do-move_building = Move it
do-buy_plot = Buy the plot
do-build_enclosure = Build an enclosure
do-merge_enclosures = Merge
do-undo = Undo
do-redo = Redo
do-enrich_enclosure = Add toys
do-feed_enclosure = Feed
do-clean_enclosure = Clean
do-buy_animal = Buy: { $species-name }
do-move_animal = Move to another enclosure
do-name_animal = Give this name
do-treat_animal = Call a vet
do-release_animal = Release to the wild
do-rehome_animal = Send to another zoo
do-hire_staff = Hire: { $role-name }
do-dismiss_staff = Dismiss
do-set_staff_zone = Set the zone
do-set_ticket_price = Set the price to { $price }
do-start_research = Start
do-claim_grant = Ask the town for help

## A command that has an `ask-` message is confirmed first.

ask-demolish = Demolish it? You get back part of what it cost.
ask-merge_enclosures = Take down the fence between them? They cannot be split again later.
ask-release_animal = It will live free, and cannot come back to the zoo.
ask-rehome_animal = It will have a good home, and cannot come back to yours.
ask-dismiss_staff = They leave for good, and take their experience with them.

## `refusal-<command>-<code>` rewords an error for one command.

refusal-feed_enclosure-NOTHING_TO_DO = The trough is full.
refusal-clean_enclosure-NOTHING_TO_DO = It is spotless.
refusal-treat_animal-NOTHING_TO_DO = This animal is well again.
refusal-lay_path-NOTHING_TO_DO = There is a path here already.
refusal-dig_water-NOTHING_TO_DO = There is no free ground to dig here.
refusal-paint_biome-NOTHING_TO_DO = The ground here is already like that.
refusal-clear_area-NOTHING_TO_DO = There is nothing to clear here.
refusal-move_building-NOTHING_TO_DO = Now choose its new place.
refusal-move_building-NOTHING_THERE = Choose a shop, an enclosure or a decoration.
refusal-buy_plot-NOTHING_TO_DO = This land is already yours.
refusal-buy_plot-NOT_ADJACENT = Only land next to yours is for sale.
refusal-build_enclosure-OUT_OF_RANGE = { $argument ->
    [tiles] That is too large for one enclosure.
   *[other] Each side must be { $min } to { $max } tiles long.
}

## Building

build = Build
build-franchise = Once you run { $shops } shops of a kind, the next cost { $percent }% less.
build-enclosures = Pick the habitat of the animals you want to keep.
build-no-species = Research unlocks its animals
build-paint = Change the ground
a-tile = { $coins } a tile
about-food = Burgers and ice cream. Busiest at lunch.
about-drinks = Water and hot chocolate. Thrives in heat and cold.
about-gifts = Plush, balloons and umbrellas. Busiest late in the day.
about-bench = A rest for tired feet
about-bin = Keeps nearby paths clean
about-toilet = Everyone needs them
about-scenery = Scenery +{ $points }
about-path = Becomes a bridge over water, at { $coins } a tile
about-pond = Makes nearby paths prettier
tile-empty = This ground is yours, and free to build on.
land = Land
land-owned = Plots owned
land-price = Next plot
land-choose = Choose on the map
land-for-sale = For sale
land-none = All the land is yours.
plot = Land for sale
plot-detail = { $side } by { $side } tiles to build on. Each plot costs more than the last.

## Shops

shop-revenue = Total revenue
shop-served = Customers served
shop-turned-away = Turned away
shop-today = Sales today
shop-week = Sales by day
shop-stock = Stock
shop-stock-coming = { $stock } left, delivery in { $time }
shop-popularity = Popularity
shop-inside = Customers inside
shop-crowd = { $queuing ->
    [0] { $inside } of { $capacity }
   *[other] { $inside } of { $capacity }, { $queuing } queuing
}
shop-needs-path = Lay a path from the gate to its side.
shop-next-level = { $next_price } coins a sale instead of { $price }, and room for { $next_capacity } instead of { $capacity }
shop-top = Fully upgraded
shop-top-detail = { $price } coins a sale, and room for { $capacity }
shop-promotion = Promotion
shop-promotion-off = { $percent }% more customers for { $time }
shop-promotion-on = Sale on! { $percent }% more customers for another { $time }
shop-skin = Skin
shop-modifiers = Changing prices now
shop-takings = Where the revenue came from

## Enclosures and animals

welfare = Welfare
welfare-level = Welfare { $level }%
appeal = Appeal
appeal-points = Appeal { $points }
space-taken = Space taken
space-roomy = { $used } of { $space }
space-crowded = { $used } of { $space }, cramped
enclosure-nobody = Empty
enclosure-empty = It is ready for its first animals.
enclosure-needs-path = Lay a path along its fence, so that visitors and keepers can come.
enclosure-enrichment = Raises welfare, and shields from harsh weather
enclosure-neighbours = Merge with a neighbour for more room
market = Buy animals
market-native = At home here
market-others = From other habitats
market-others-detail = They can live here, but less happily.
buy = Buy
buy-female = Buy a female
buy-male = Buy a male
animal-ill = Ill
animal-ill-detail = A vet on your staff will come by, or you can call one in now.
animal-expecting = Expecting
animal-due = She is expecting! The birth is due in { $time }.
animal-elderly = This animal is very old, and has about { $time } left.
animal-age = Age
animal-traits = Traits, passed on to its young
animal-parents = Parents
animal-home = Home
animal-species = About the species
rehouse-none = There is no other enclosure. Build one first.
rehouse-native = Its habitat
species-price = Price
species-kept = In your zoo
species-dearer = Other zoos ask more for each species that you keep. A small zoo would pay { $price }.
species-extra = Past { $count } of them, each one draws only { $share } as many visitors. More species would raise that.
species-needs = What it needs
species-diet = Diet
species-climate = Climate
species-group = Groups of { $fewest } to { $most }
species-space = Space for each
species-life = Lifespan
species-life-time = At least { $time } of play
species-coats = Coats
album = Album
album-progress = Pictures collected
album-detail = Each species and coat that you keep earns its picture. Rare coats are born, never bought.
album-coats = { $found ->
    [0] Not kept yet
    [one] { $found } coat of { $all }
   *[other] { $found } coats of { $all }
}
album-found = Collected
album-missing = Not yet

## Visitors and staff

satisfaction = Satisfaction
satisfaction-level = Satisfaction { $level }%
visitor-purse = Left to spend
visitor-favourite = Favourite
visitor-thoughts = Thoughts
visitor-needs = Needs
need-urgent = { $level }%, urgent
about-keeper = Feeds the animals and cleans their enclosures.
about-vet = Cures ill animals for less than a call-out.
about-cleaner = Sweeps litter off the paths.
about-clerk = Speeds up the till of a busy shop.
about-guide = Gives talks that delight visitors.
staff-team = Your team
staff-wages = Wages a zoo day
staff-wage = { $coins } a zoo day
staff-wage-label = Wage a zoo day
staff-unpaid = Unpaid staff stop working until the zoo can pay them again.
staff-hire = Hire
staff-jobs = Jobs done
staff-next = { $jobs ->
    [one] { $jobs } job
   *[other] { $jobs } jobs
} to the next level
staff-zone = Work zone
staff-anywhere = The whole zoo
staff-free = Work anywhere

## The gate

gate = Gate and tickets
gate-short = Tickets
gate-open = Open
gate-inside = Inside now
gate-total = Visitors so far
gate-price = { $coins ->
    [0] Free entry
    [one] { $coins } coin
   *[other] { $coins } coins
}
gate-fair = Visitors find up to { $fair } fair, so they will be glad to come. A better rating lets you ask more.
gate-dear = Visitors find up to { $fair } fair. Above that, fewer come, and they arrive less happy.
gate-unchanged = That is today’s price.

## Understanding the zoo

adviser = Adviser
adviser-content = All is well
adviser-content-detail = Nothing needs your attention. Why not try something new?
urgency-low = Idea
urgency-medium = Important
urgency-high = Urgent
rating = Zoo rating
rating-detail = A higher rating brings more visitors, who accept a higher ticket price.
rating-leaving = As they left, lately
rating-advice = How to do better
heat-maps = Heat maps
heat-footfall = Footfall
heat-mood = Mood
heat-litter = Litter
heat-about-footfall = Where visitors walk most: the best spots for shops.
heat-about-mood = Where visitors are happy, and where they are not.
heat-about-litter = Where a bin or a cleaner is needed.
profit = Profit
forecast = Forecast
forecast-working = Trying it out…
forecast-span = Over the next zoo day ({ $time })
forecast-range = Likely between { $low } and { $high }
forecast-gain = This should raise your profit
forecast-loss = This should lower your profit
forecast-unclear = No clear effect on profit
forecast-payback = It would pay for itself in about { $days ->
    [one] a zoo day
   *[other] { $days } zoo days
} ({ $time }).
forecast-detail = Each figure is the change from doing nothing. The price itself is not counted.

## Coming back

away = Welcome back!
away-working = Catching up with your zoo…
away-for = You were away for { $time }
away-earned = Your zoo earned { $coins ->
    [one] { $coins } coin
   *[other] { $coins } coins
}
away-lost = Your zoo lost { $coins ->
    [one] { $coins } coin
   *[other] { $coins } coins
}
away-costs = Running costs
alert-more = And { $count } more like this
away-news = While you were away
away-births = { $count ->
    [one] An animal was born
   *[other] { $count } animals were born
}
away-deaths = { $count ->
    [one] An animal
   *[other] { $count } animals
} died of old age
away-turned-away = { $count ->
    [one] A customer was
   *[other] { $count } customers were
} turned away
away-slept = The zoo ran for { $time }, then slept until you came back.
away-continue = Back to the zoo

## Settings

settings = Settings
settings-language = Language
settings-moving = Moving to a new phone
settings-export = Export my game
settings-import = Import a game
import-detail = The game in the file takes the place of every profile, zoo and wallet on this device. Your subscription stays.
import-choose = Choose a file
import-in-tournament = Finish or cancel the open tournament first.
settings-backups = Go back to an earlier copy of your game.
backups = Backups
backups-detail = The game keeps copies of itself as you play. Pick one to go back to it.
backups-none = There is no backup yet.
backups-working = One moment…
backups-undo = Undo the last restore or import
backups-automatic = Automatic copies
backups-replaced = Before a restore or an import
backup-players = { $others ->
    [0] { $name }
    [one] { $name } and 1 other player
   *[other] { $name } and { $others } other players
}
restore-title = Restore this backup?
restore-detail = It takes the place of every profile, zoo and wallet on this device. Your current game is kept in Backups, so you can undo this.
restore-confirm = Restore
restore-gone = This backup no longer exists.
recovery-title = Your zoo was recovered
setting-sound = Sound
setting-music = Music
setting-haptics = Vibration
setting-reduced_motion = Reduce motion
setting-reduced_motion-detail = Fewer things fly, bounce and fall.
setting-notifications = Reminders
setting-notifications-detail = Hear of births, finished research and your zoo falling asleep.

## Reminders

remind-birth = A birth is due
remind-birth-text = Come and look in on the { $animals }!
remind-research = Research finished
remind-research-text = { $topic }: come and see what it unlocks.
remind-zoo_asleep = Your zoo has fallen asleep
remind-asleep-text = Drop by to open the gates again.
remind-vip_ending = Your VIP
remind-vip-text = It ends tomorrow, unless your subscription renews.
remind-vip-pass-text = Your VIP pass ends in an hour.
remind-pass_ending = The season ends tomorrow
remind-pass-text = One last day to earn the rewards of { $pass }.
