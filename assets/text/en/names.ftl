## Formats

language = English
percent = { $value }%
out-of = { $part } of { $whole }
millions = { $count }M
billions = { $count }B
times = ×{ $count }
and = { $first } and { $last }
quoted = “{ $words }”
days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}
hours = { $count } h
minutes = { $count } min
seconds = { $count } s
clock = { $hour }:{ $minute }
hour = { $hour }:00
date = { $day } { $month } { $year }
date-and-time = { $date }, { $time }
month-1 = January
month-2 = February
month-3 = March
month-4 = April
month-5 = May
month-6 = June
month-7 = July
month-8 = August
month-9 = September
month-10 = October
month-11 = November
month-12 = December
coins = { $coins ->
    [one] { $coins } coin
   *[other] { $coins } coins
}
tiles = { $count ->
    [one] { $count } tile
   *[other] { $count } tiles
}
area = { $width } by { $height } tiles
game-days = { $count ->
    [one] { $count } zoo day
   *[other] { $count } zoo days
}
day = Day { $day }
day-short = D{ $day }
level = Level { $level }
time-left = { $time } left

## Things

name-path = Path
name-relocation = Moving a building
name-bridge = Bridge
name-pond = Pond
name-land = Land
name-bench = Bench
name-bin = Bin
name-toilet = Toilets
name-flowers = Flower bed
name-tree = Tree
name-lantern = Lantern
name-topiary = Topiary
name-fountain = Fountain
name-statue = Statue
name-keeper = Keeper
name-vet = Vet
name-cleaner = Cleaner
name-clerk = Shop clerk
name-guide = Guide
name-common = Common
name-uncommon = Uncommon
name-rare = Rare
name-legendary = Legendary
enclosure-meadow = Meadow enclosure
enclosure-forest = Forest enclosure
enclosure-savanna = Savanna enclosure
enclosure-jungle = Jungle enclosure
enclosure-desert = Desert enclosure
enclosure-mountain = Mountain enclosure
enclosure-tundra = Tundra enclosure
enclosure-swamp = Swamp enclosure
enclosure-ocean = Ocean pool
diet-plants = Plants
diet-fruit = Fruit
diet-insects = Insects
diet-fish = Fish
diet-meat = Meat, so it lives with its own kind only
climate-cold = Cold
climate-temperate = Temperate
climate-hot = Hot
adult-female = Female
adult-male = Male
young-female = Young female
young-male = Young male
trait-charm = Charm
trait-hardiness = Hardiness
trait-fertility = Fertility
need-hunger = Hunger
need-thirst = Thirst
need-souvenir = Wish for a souvenir
need-toilet = Need for the toilet
need-rest = Tiredness
slot-face = Face
slot-outfit = Outfit
slot-hair = Hair
slot-glasses = Glasses
slot-hat = Hat
slot-frame = Frame
slot-shop_skin = Shop skin
slot-theme = Zoo theme
temporary-day = VIP for a day
temporary-week = VIP for a week
# Visitors and staff take these in turn. Each suits anyone.
first-names = Alex Sam Robin Charlie Jamie Morgan Taylor Jordan Casey Riley Avery Quinn Rowan Kai Noor Ari Eden Sasha Remy Drew Jesse Frankie Ellis Blair Reese Skye Toni Kim Lou Max Billie

## States

shop-open = Open
shop-unreachable = No path to it
shop-sold_out = Sold out
shop-closed_for_the_night = Closed for the night
activity-strolling = Strolling
activity-going_to_animals = Off to see animals
activity-going_to_shop = Heading for a shop
activity-going_to_toilet = Heading for the toilets
activity-going_to_bench = Heading for a bench
activity-queuing = Queuing
activity-shopping = Shopping
activity-leaving = Going home
activity-lost = Lost
duty-idle = Taking a break
duty-unpaid = Unpaid, not working
duty-walking = On the way to a job
duty-tending = Tending an enclosure
duty-treating = Treating an animal
duty-sweeping = Sweeping
duty-serving = At the till
duty-talking = Giving a talk

## Causes. `cause-<figure>-<cause>` rewords one for a single figure.

cause-base = Starting point
cause-takings-base = At plain prices
cause-satisfaction-base = Mood on arrival
cause-ticket_price = Ticket price
cause-weather = Weather
cause-animals = Animals seen
cause-favourite = Favourite animal
cause-guides = Guides’ talks
cause-scenery = Scenery
cause-purchases = Treats and souvenirs
cause-comfort = Benches and toilets
cause-queues = Queues
cause-unmet_needs = Unmet needs
cause-litter = Litter
cause-boredom = Boredom
cause-lost = Getting lost
cause-food = Food
cause-cleanliness = Cleanliness
cause-space = Space
cause-company = Company
cause-habitat = Habitat
cause-enrichment = Toys and shelter
cause-illness = Illness
cause-variety = Variety of species
cause-welfare = Animal welfare
cause-satisfaction = Visitors’ satisfaction
cause-season = Season
cause-biome_match = Skin suits the ground
cause-rare_birth = A rare birth
cause-mourning = An animal died nearby
cause-rival_nearby = A rival next door
cause-rounding = Rounding
cause-limit = Beyond the scale

## Thoughts

thought-good_value = That ticket was a bargain!
thought-too_expensive = That was a lot to pay to get in.
thought-bad_weather = What a day to pick for the zoo.
thought-saw_animal = I loved watching the { $animals }.
thought-saw_favourite = They have { $animals }! My favourite!
thought-saw_baby = The { $animals } have a baby!
thought-saw_rare_coat = I never knew { $animals } came in that colour!
thought-sad_animal = The { $animals } look unhappy.
thought-good_talk = That guide really knows their { $animals }.
thought-nothing_new = I’ve seen all this already.
thought-beautiful = It’s so pretty here.
thought-litter = There’s litter everywhere.
thought-tasty_food = That was delicious.
thought-refreshed = I needed that drink.
thought-nice_souvenir = What a lovely souvenir.
thought-shop_full = I’m not waiting in that queue.
thought-sold_out = Sold out? Just my luck.
thought-cannot_afford = I can’t afford that.
thought-hungry = I’m starving.
thought-thirsty = I’m so thirsty.
thought-wants_souvenir = I’d love something to take home.
thought-needs_toilet = Where are the toilets?
thought-tired = My feet hurt.
thought-relieved = That’s better.
thought-rested = It was good to sit down.
thought-lost = How do I get out of here?

## The adviser's problems

problem-nothing_to_visit = Nothing to visit
problem-nothing_to_visit-detail = Nobody comes to an empty zoo. One shop beside a path is a start. If funds are short, the town helps after a whole day like this.
problem-path_cut = A path is cut off
problem-path_cut-detail = This path no longer leads to the gate. Close the gap.
problem-unreachable = Nobody can reach it
problem-unreachable-detail = No path leads to this building, so nobody uses it.
problem-ticket_too_dear = Tickets cost too much
problem-ticket_too_dear-detail = People stay at home, and those who come arrive grumpy.
problem-staff_unpaid = Wages went unpaid
problem-staff_unpaid-detail = The zoo cannot afford its whole team.
problem-animals_hungry = Hungry animals
problem-animals_hungry-detail = A trough is nearly empty, and hungry animals fall ill.
problem-enclosure_dirty = A dirty enclosure
problem-enclosure_dirty-detail = Dirt lowers welfare, and visitors notice.
problem-animal_ill = An animal is ill
problem-animal_ill-detail = It will be miserable until it sees a vet.
problem-animal_lonely = A lonely animal
problem-animal_lonely-detail = It would like more of its own kind around.
problem-enclosure_crowded = A crowded enclosure
problem-enclosure_crowded-detail = Cramped animals are unhappy and do not breed.
problem-wrong_habitat = Far from home
problem-wrong_habitat-detail = An animal would be happier in its own habitat.
problem-animals_bored = Bored animals
problem-animals_bored-detail = Toys and shelter would raise their welfare.
problem-enclosure_empty = An empty enclosure
problem-enclosure_empty-detail = Visitors come for animals, not fences.
problem-few_species = Room for a new species
problem-few_species-detail = More variety raises the rating and brings more visitors.
problem-shop_overrun = A shop is overrun
problem-shop_overrun-detail = Customers are giving up on its queue.
problem-shop_could_earn_more = A shop could earn more
problem-shop_could_earn_more-detail = It is busy enough for an upgrade to pay off soon.
problem-no_food = Nothing to eat
problem-no_food-detail = Hungry visitors find no snack bar around here.
problem-no_drinks = Nothing to drink
problem-no_drinks-detail = Thirsty visitors find no drinks stand around here.
problem-no_gifts = No souvenirs
problem-no_gifts-detail = Visitors here would gladly buy a gift.
problem-no_toilets = No toilets
problem-no_toilets-detail = Visitors are searching for them around here.
problem-no_benches = Nowhere to sit
problem-no_benches-detail = Tired visitors find no bench around here.
problem-litter = Litter is piling up
problem-litter-detail = It spoils visits and lowers the rating.
problem-no_keeper = No keeper
problem-no_keeper-detail = Nobody feeds the animals or cleans their enclosures.
problem-outside_keeper_zones = No keeper comes here
problem-outside_keeper_zones-detail = This enclosure is outside every keeper’s zone. Widening a zone is free.
problem-outside_vet_zones = No vet comes here
problem-outside_vet_zones-detail = An ill animal is outside every vet’s zone. Widening a zone is free.
problem-outside_cleaner_zones = No cleaner comes here
problem-outside_cleaner_zones-detail = This litter is outside every cleaner’s zone. Widening a zone is free.
problem-zone_without_work = A zone with no work
problem-zone_without_work-detail = An employee is paid to stay where there is nothing to do. Clear the zone, or draw another.
problem-herd_at_limit = A birth is waiting: the herd is full
problem-herd_at_limit-detail = The herd is as large as this species allows, however big the enclosure. One of them must move or leave.
problem-no_space_for_young = A birth is waiting: no room
problem-no_space_for_young-detail = The enclosure would be cramped with one more animal.
problem-zoo_at_animal_limit = A birth is waiting: the zoo is full
problem-zoo_at_animal_limit-detail = The zoo holds as many animals as it can. One of them must leave.

## Why coins moved

entry-opening_funds = Starting funds
entry-tickets = Tickets
entry-sales = Shop sales
entry-restocking = Restocking
entry-animal_food = Animal food
entry-animal_care = Animal care
entry-wages = Wages
entry-building = Building
entry-building_undone = Building undone
entry-demolition = Demolition
entry-demolition_undone = Demolition undone
entry-enrichment = Toys and shelter
entry-promotion = Promotions
entry-research = Research
entry-hiring = Hiring
entry-animal_bought = Animals bought
entry-animal_rehomed = Animals rehomed
entry-animal_released = Animals released
entry-grant = Town grant
entry-investment_received = Your investment
entry-dividend_paid = Dividend paid to you
entry-opening_wallet = Welcome gift
entry-investment = Invested in the zoo
entry-dividend = Owner’s dividend
entry-goal_reward = Goal reward
entry-pass_reward = Pass reward
entry-vip_bonus = Daily VIP bonus
entry-boutique = Boutique

## The guided opening

name-open_a_shop = Meet your shops
hint-open_a_shop = Tap a shop to see how it is doing.
name-build_a_shop = Open a new shop
hint-build_a_shop = Visitors want souvenirs. Build a gift shop beside a path.
name-make_sales = Ring the till
hint-make_sales = Watch the coins come in as visitors buy.
name-upgrade_a_shop = Grow a shop
hint-upgrade_a_shop = Upgrade a shop, so that each sale earns more.
name-buy_an_animal = A new friend
hint-buy_an_animal = Tap an enclosure and buy an animal for it.
name-place_a_fixture = Make it welcoming
hint-place_a_fixture = Place a bench, a bin or some flowers.
name-invest = Back your zoo
hint-invest = Your wallet is your own. Move a few of its coins into the zoo.
name-build_an_enclosure = Room for more
hint-build_an_enclosure = Mark out a new enclosure beside a path.
name-add_a_species = Something new to see
hint-add_a_species = Buy a species that the zoo does not have yet.
name-hire_someone = A helping hand
hint-hire_someone = Hire a second member of staff.
name-finish_research = Eureka!
hint-finish_research = Finish a research topic to unlock something new.

## Quests and achievements

name-welcome_visitors = Open doors
name-please_visitors = A grand day out
name-sell_meals = Lunch rush
name-sell_drinks = Thirsty work
name-sell_gifts = Something to remember
name-take_coins = Ka-ching!
name-show_animals = Look over there!
name-feed_animals = Feeding time
name-clean_enclosures = Spring clean
name-run_a_promotion = Everything must go
name-look_in_on_shops = Doing the rounds
name-first_thousand = The first thousand
name-crowd_puller = Crowd-puller
name-all_smiles = All smiles
name-shopkeeper = Shopkeeper
name-millionaire = Millionaire
name-flagship = Flagship store
name-high_street = High street
name-new_arrival = New arrival
name-nursery = Nursery
name-one_of_a_kind = One of a kind
name-born_free = Born free
name-rewilder = Call of the wild
name-menagerie = Menagerie
name-ark = The ark
name-collector = Collector
name-full_team = Full team
name-spotless = Spotless
name-landowner = Landowner
name-scholar = Scholar
name-national_treasure = National treasure
name-billionaire = Billionaire
name-second_nature = Second nature
name-every_coat = Every coat
name-county = As far as the eye can see
name-academy = The academy
name-world_class = World class

## What a goal asks, by what it counts

task-visitors = Welcome { $count ->
    [one] a visitor
   *[other] { $count } visitors
}
task-happy_visitors = Send { $count ->
    [one] a visitor
   *[other] { $count } visitors
} home happy
task-sales = Make { $count ->
    [one] a sale
   *[other] { $count } sales
}
task-food_sales = Sell { $count ->
    [one] a snack
   *[other] { $count } snacks
}
task-drink_sales = Sell { $count ->
    [one] a drink
   *[other] { $count } drinks
}
task-gift_sales = Sell { $count ->
    [one] a gift
   *[other] { $count } gifts
}
task-sales_coins = Take { $count ->
    [one] a coin
   *[other] { $count } coins
} in your shops
task-turned_away = Turn away { $count ->
    [one] a customer
   *[other] { $count } customers
}
task-sightings = Have visitors stop at an enclosure { $count ->
    [one] once
   *[other] { $count } times
}
task-births = Celebrate { $count ->
    [one] a birth
   *[other] { $count } births
}
task-rare_births = See { $count ->
    [one] an animal
   *[other] { $count } animals
} born with a rare coat
task-deaths = See { $count ->
    [one] an animal
   *[other] { $count } animals
} through old age
task-releases = Release { $count ->
    [one] an animal
   *[other] { $count } animals
} to the wild
task-feedings = Have { $count ->
    [one] a trough
   *[other] { $count } troughs
} filled
task-cleanings = Have { $count ->
    [one] an enclosure
   *[other] { $count } enclosures
} cleaned
task-cures = Cure { $count ->
    [one] an animal
   *[other] { $count } animals
}
task-litter_swept = Have { $count ->
    [one] a piece
   *[other] { $count } pieces
} of litter swept up
task-promotions = Start { $count ->
    [one] a sale
   *[other] { $count } sales
} in a shop
task-shops_opened = Look in on your shops { $count ->
    [one] once
   *[other] { $count } times
}
task-investments = Invest in your zoo { $count ->
    [one] once
   *[other] { $count } times
}
task-researched = Finish { $count ->
    [one] a research topic
   *[other] { $count } research topics
}
task-album_entries = Add { $count ->
    [one] a picture
   *[other] { $count } pictures
} to the album
task-shops = Run { $count ->
    [one] a shop
   *[other] { $count } shops
}
task-best_shop_level = Raise a shop to level { $count }
task-enclosures = Have { $count ->
    [one] an enclosure
   *[other] { $count } enclosures
}
task-animals = Keep { $count ->
    [one] an animal
   *[other] { $count } animals
}
task-species_kept = Keep { $count } species at once
task-staff = Employ { $count ->
    [one] someone
   *[other] { $count } people
}
task-fixtures = Have { $count ->
    [one] an amenity or a decoration
   *[other] { $count } amenities and decorations
}
task-plots = Own { $count ->
    [one] a plot
   *[other] { $count } plots
} of land
task-rating = Reach a rating of { $count }

## Species: one, several, and a fact for the album

herd = { $count } { $count ->
    [one] { $one }
   *[other] { $many }
}
many-animal = animals
one-rabbit = rabbit
many-rabbit = rabbits
fact-rabbit = A rabbit’s teeth never stop growing.
one-alpaca = alpaca
many-alpaca = alpacas
fact-alpaca = Alpacas hum to keep in touch with the herd.
one-peacock = peacock
many-peacock = peacocks
fact-peacock = The male sheds his great train and regrows it every year.
one-bison = bison
many-bison = bison
fact-bison = A bison sweeps snow aside with its head to reach the grass.
one-deer = deer
many-deer = deer
fact-deer = A stag grows a new pair of antlers every year.
one-fox = fox
many-fox = foxes
fact-fox = A fox can hear a mouse moving under the snow.
one-brown_bear = brown bear
many-brown_bear = brown bears
fact-brown_bear = It can sleep through the winter without eating or drinking.
one-giant_panda = giant panda
many-giant_panda = giant pandas
fact-giant_panda = It spends half of every day eating bamboo.
one-zebra = zebra
many-zebra = zebras
fact-zebra = No two zebras have the same stripes.
one-giraffe = giraffe
many-giraffe = giraffes
fact-giraffe = Its neck has seven bones, just like yours.
one-lion = lion
many-lion = lions
fact-lion = A lion’s roar carries for eight kilometres.
one-elephant = elephant
many-elephant = elephants
fact-elephant = Elephants talk in rumbles too deep for us to hear.
one-toucan = toucan
many-toucan = toucans
fact-toucan = Its huge bill is very light, and helps it to cool down.
one-sloth = sloth
many-sloth = sloths
fact-sloth = It moves so slowly that algae grow in its fur.
one-gorilla = gorilla
many-gorilla = gorillas
fact-gorilla = A gorilla builds a fresh nest every evening.
one-tiger = tiger
many-tiger = tigers
fact-tiger = Its skin is striped too, under the fur.
one-meerkat = meerkat
many-meerkat = meerkats
fact-meerkat = One always stands guard while the others eat.
one-camel = camel
many-camel = camels
fact-camel = Its humps store fat, not water.
one-kangaroo = kangaroo
many-kangaroo = kangaroos
fact-kangaroo = A newborn kangaroo is the size of a bean.
one-giant_tortoise = giant tortoise
many-giant_tortoise = giant tortoises
fact-giant_tortoise = It can live for more than 150 years.
one-ibex = ibex
many-ibex = ibexes
fact-ibex = It climbs nearly sheer walls to lick their salt.
one-yak = yak
many-yak = yaks
fact-yak = It is at home 5,000 metres up.
one-eagle = eagle
many-eagle = eagles
fact-eagle = A pair adds to the same nest year after year.
one-snow_leopard = snow leopard
many-snow_leopard = snow leopards
fact-snow_leopard = It wraps itself in its tail like a scarf.
one-penguin = penguin
many-penguin = penguins
fact-penguin = Parents find their chick in a crowd by its voice.
one-reindeer = reindeer
many-reindeer = reindeer
fact-reindeer = Its eyes turn from gold to blue in winter.
one-snowy_owl = snowy owl
many-snowy_owl = snowy owls
fact-snowy_owl = Unlike most owls, it hunts by day.
one-polar_bear = polar bear
many-polar_bear = polar bears
fact-polar_bear = Under the white fur, its skin is black.
one-flamingo = flamingo
many-flamingo = flamingos
fact-flamingo = Chicks are grey. The pink comes from their food.
one-capybara = capybara
many-capybara = capybaras
fact-capybara = The world’s largest rodent has webbed feet.
one-crocodile = crocodile
many-crocodile = crocodiles
fact-crocodile = A mother carries her hatchlings to the water in her jaws.
one-hippo = hippo
many-hippo = hippos
fact-hippo = Its skin makes its own red sunscreen.
one-seal = seal
many-seal = seals
fact-seal = Its whiskers can follow the wake of a fish.
one-sea_turtle = sea turtle
many-sea_turtle = sea turtles
fact-sea_turtle = She lays her eggs on the coast where she hatched.
one-dolphin = dolphin
many-dolphin = dolphins
fact-dolphin = Each dolphin has its own whistle, like a name.
one-manta_ray = manta ray
many-manta_ray = manta rays
fact-manta_ray = It has the largest brain of any fish.
