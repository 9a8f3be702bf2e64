## Errors, by code

INSUFFICIENT_FUNDS = Not enough coins: this needs { $required } and you have { $current }.
OUT_OF_RANGE = { $argument ->
    [tiles] That covers { $value } tiles, and the most at once is { $max }.
   *[other] { $argument } must be between { $min } and { $max }, not { $value }.
}
INVALID_NAME = A name needs 1 to { $max_chars } characters, on one line.
NOT_FOUND = { $what-name } not found: { $id }.
LIMIT_REACHED = { $what-name }: the limit of { $limit } has been reached.
NOTHING_TO_DO = That would change nothing.
NOT_ALLOWED_HERE = That cannot be done here.
OUT_OF_BOUNDS = That is off the map.
LAND_NOT_OWNED = You do not own this land yet.
TILE_OCCUPIED = Something is in the way.
NOTHING_THERE = There is nothing there.
GATE_IS_FIXED = The gate stays where it is.
NOT_ADJACENT = They must be side by side.
MAX_LEVEL = Level { $level } is the highest.
PROMOTION_COOLDOWN = The next sale can start in { $remaining_seconds-time }.
BIOMES_DIFFER = Only enclosures of the same habitat can merge.
ENCLOSURE_FULL = Not enough room: this animal needs { $required }, and the enclosure has { $free } left.
ENCLOSURE_NOT_EMPTY = Move { $animals ->
    [one] its animal
   *[other] its { $animals } animals
} out first.
WRONG_HABITAT = { $species-name }: it cannot live in this habitat ({ $biome-name }).
CANNOT_SHARE = { $first-name } and { $second-name } cannot share an enclosure.
NOT_RELEASABLE = Only healthy adults born in the zoo can be released.
RESEARCH_NEEDED = Research this first: { $topic-name }.
RESEARCH_BUSY = Another topic is under way: { $topic-name }.
LEVEL_TOO_LOW = This needs level { $required }, and you are level { $current }.
GOAL_NOT_REACHED = Not yet: { $current } of { $required }.
ALREADY_CLAIMED = You have already collected this.
GRANT_NOT_NEEDED = The town only helps a zoo that has no funds and nothing to visit.
NOTHING_TO_UNDO = There is nothing to undo.
UNDO_LAPSED = That has been used, so it can no longer be undone.
NOTHING_TO_REDO = There is nothing to redo.
CATCHING_UP = The zoo is still catching up on your absence.
UNKNOWN_TIME_ZONE = Unknown time zone: { $zone }.
INVALID_RULES = The rules file has a mistake on line { $line }: { $detail }
SAVE_NOT_FOUND = There is no save at { $path }.
SAVE_EXISTS = There is already a save at { $path }.
NOT_A_SAVE = This file is not an isozoo save.
SAVE_DAMAGED = The save is damaged: { $detail }
SAVE_TOO_NEW = This save comes from a newer version of the game (format { $found }; this one reads up to { $supported }). Update to open it.
SAVE_IN_USE = The save is open somewhere else.
DISK_FULL = The storage is full. Your zoo is safe; free some space to play on.
SAVE_FAILED = The save could not be read or written: { $detail }
CLOSED = The game has been closed.
INTERNAL = Something went wrong, and the game went back to its last save: { $detail }

## Events, by code

SALE_MADE = { $product-name }: +{ $coins }
BUILD_SHOP = Built: { $kind-name }.
OPEN_SHOP = Welcome to the shop.
QUEUE_FULL = A queue is forming.
SHOP_FULL = Shop full! Customers are leaving.
SHOP_PROMO = Sale started! Footfall +{ $percent }%.
OUT_OF_STOCK = Sold out! The shop is closed until its delivery.
RESTOCKED = The delivery has arrived.
DAY_STARTED = The zoo is open. { $season-name }, { $weather-name }.
NIGHT_FELL = The zoo is closed for the night.
ANIMAL_BORN = { $coat ->
    [plain] A birth! { $species-name }.
   *[rare] A rare birth! { $species-name } ({ $coat-name }).
}
ANIMAL_ILL = An animal is ill: { $species-name }.
ANIMAL_ELDERLY = An animal is near the end of its life: { $species-name }.
ANIMAL_DIED = An animal has died of old age: { $species-name }.
STAFF_UNPAID = Someone has stopped work: the zoo could not pay them.
RESEARCH_DONE = Research finished: { $topic-name }.
LEVEL_UP = Level { $level }!
NEW_DATE = New quests are ready.
SAVE_RECOVERED = Your save could not be read, so your zoo is back from its latest backup.
SAVE_IMPORTED = Your game has been imported.
CLOSED_EARLY = Something went wrong, so the zoo closed early. It has opened again, with all that you own.
SAVE_TROUBLE = The game could not save, and will try again. { $detail }

## Names

name-shop = Shop
name-enclosure = Enclosure
name-animal = Animal
name-staff = Staff
name-visitor = Visitor
name-research = Research
name-goal = Goal
name-meadow = Meadow
name-forest = Forest
name-savanna = Savanna
name-jungle = Jungle
name-desert = Desert
name-mountain = Mountain
name-tundra = Tundra
name-swamp = Swamp
name-ocean = Ocean
name-spring = Spring
name-summer = Summer
name-autumn = Autumn
name-winter = Winter
name-mild = Mild
name-rain = Rain
name-heatwave = Heatwave
name-cold = Cold
name-food = Snack bar
name-drinks = Drinks stand
name-gifts = Gift shop
name-burger = Burger
name-ice_cream = Ice cream
name-water = Water
name-hot_chocolate = Hot chocolate
name-plush = Plush
name-balloon = Balloon
name-umbrella = Umbrella
name-plain = Plain coat
name-golden = Golden coat
name-snow = Snow coat
name-midnight = Midnight coat
name-rabbit = Rabbit
name-alpaca = Alpaca
name-peacock = Peacock
name-bison = Bison
name-deer = Deer
name-fox = Fox
name-brown_bear = Brown bear
name-giant_panda = Giant panda
name-zebra = Zebra
name-giraffe = Giraffe
name-lion = Lion
name-elephant = Elephant
name-toucan = Toucan
name-sloth = Sloth
name-gorilla = Gorilla
name-tiger = Tiger
name-meerkat = Meerkat
name-camel = Camel
name-kangaroo = Kangaroo
name-giant_tortoise = Giant tortoise
name-ibex = Ibex
name-yak = Yak
name-eagle = Eagle
name-snow_leopard = Snow leopard
name-penguin = Penguin
name-reindeer = Reindeer
name-snowy_owl = Snowy owl
name-polar_bear = Polar bear
name-flamingo = Flamingo
name-capybara = Capybara
name-crocodile = Crocodile
name-hippo = Hippo
name-seal = Seal
name-sea_turtle = Sea turtle
name-dolphin = Dolphin
name-manta_ray = Manta ray
name-woodland = Woodland
name-gardening = Gardening
name-wetlands = Wetlands
name-drylands = Drylands
name-tall_grazers = Tall grazers
name-highlands = Highlands
name-rainforest = Rainforest
name-waterworks = Waterworks
name-polar_care = Polar care
name-birds_of_prey = Birds of prey
name-great_hunters = Great hunters
name-aquarium = Aquarium
name-sculpture = Sculpture
name-great_minds = Great minds
name-old_giants = Old giants
name-elephant_house = Elephant house
name-big_cats = Big cats
name-rare_bears = Rare bears
name-open_ocean = Open ocean
