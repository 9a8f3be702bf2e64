//! The enums of game content. The rules file holds their numeric parameters.
//!
//! Saves store variant names, and the ordinals of `Species`, `Need` and `ThoughtKind`: only append variants.

use super::define_enum;

define_enum! {
    /// The terrain type of a tile, and the habitat of an enclosure.
    Biome {
        /// The meadow biome.
        Meadow,
        /// The forest biome.
        Forest,
        /// The savanna biome.
        Savanna,
        /// The jungle biome.
        Jungle,
        /// The desert biome.
        Desert,
        /// The mountain biome.
        Mountain,
        /// The tundra biome.
        Tundra,
        /// The swamp biome.
        Swamp,
        /// The only biome in which sea animals can live. Land animals cannot.
        Ocean,
    }
}

define_enum! {
    /// A season of the game year.
    Season {
        /// The first season.
        Spring,
        /// The second season.
        Summer,
        /// The third season.
        Autumn,
        /// The fourth season.
        Winter,
    }
}

define_enum! {
    /// The weather of one game day.
    Weather {
        /// Dry and temperate.
        Mild,
        /// Wet and temperate.
        Rain,
        /// Unusually hot.
        Heatwave,
        /// Unusually cold.
        Cold,
    }
}

define_enum! {
    /// The product category of a shop.
    ShopKind {
        /// Sells burgers and ice cream.
        Food,
        /// Sells water and hot chocolate.
        Drinks,
        /// Sells plush toys, balloons and umbrellas.
        Gifts,
    }
}

define_enum! {
    /// An item that a visitor can buy.
    Product {
        /// A burger, sold by food shops.
        Burger,
        /// Ice cream, sold by food shops.
        IceCream,
        /// Water, sold by drink shops.
        Water,
        /// Hot chocolate, sold by drink shops.
        HotChocolate,
        /// A plush toy of one species, sold by gift shops.
        Plush,
        /// A balloon, sold by gift shops.
        Balloon,
        /// An umbrella, sold by gift shops.
        Umbrella,
    }
}

define_enum! {
    /// A condition that multiplies the value of a sale.
    Modifier {
        /// The product's demand in this season.
        Season,
        /// The product's demand in this weather.
        Weather,
        /// The shop's skin matches its biome.
        BiomeMatch,
        /// The plush is of a species that recently had a rare birth.
        RareBirth,
        /// An animal recently died near the shop.
        Mourning,
        /// A food shop has another food shop nearby.
        RivalNearby,
    }
}

define_enum! {
    /// A visitor's need, which increases until it is met.
    Need {
        /// Met by a food shop.
        Hunger,
        /// Met by a drink shop.
        Thirst,
        /// Met by a gift shop.
        Souvenir,
        /// Met by toilets.
        Toilet,
        /// The lack of energy. Met by a bench.
        Rest,
    }
}

define_enum! {
    /// A one-tile building other than a shop.
    Fixture {
        /// Meets `Need::Rest`.
        Bench,
        /// Prevents litter nearby.
        Bin,
        /// Meets `Need::Toilet`.
        Toilet,
        /// A decorative flower bed.
        Flowers,
        /// A decorative tree.
        Tree,
        /// A decorative lantern.
        Lantern,
        /// A decorative topiary.
        Topiary,
        /// A decorative fountain.
        Fountain,
        /// A decorative statue.
        Statue,
    }
}

define_enum! {
    /// An employee's role.
    Role {
        /// Feeds animals and cleans enclosures.
        Keeper,
        /// Cures ill animals.
        Vet,
        /// Removes litter.
        Cleaner,
        /// Shortens a shop's service time.
        Clerk,
        /// Gives talks at enclosures, which raise satisfaction.
        Guide,
    }
}

define_enum! {
    /// An animal species. `Game::species` returns the properties of those that the rules list.
    Species {
        /// A rabbit.
        Rabbit,
        /// An alpaca.
        Alpaca,
        /// A peacock.
        Peacock,
        /// A bison.
        Bison,
        /// A deer.
        Deer,
        /// A fox.
        Fox,
        /// A brown bear.
        BrownBear,
        /// A giant panda.
        GiantPanda,
        /// A zebra.
        Zebra,
        /// A giraffe.
        Giraffe,
        /// A lion.
        Lion,
        /// An elephant.
        Elephant,
        /// A toucan.
        Toucan,
        /// A sloth.
        Sloth,
        /// A gorilla.
        Gorilla,
        /// A tiger.
        Tiger,
        /// A meerkat.
        Meerkat,
        /// A camel.
        Camel,
        /// A kangaroo.
        Kangaroo,
        /// A giant tortoise.
        GiantTortoise,
        /// An ibex.
        Ibex,
        /// A yak.
        Yak,
        /// An eagle.
        Eagle,
        /// A snow leopard.
        SnowLeopard,
        /// A penguin.
        Penguin,
        /// A reindeer.
        Reindeer,
        /// A snowy owl.
        SnowyOwl,
        /// A polar bear.
        PolarBear,
        /// A flamingo.
        Flamingo,
        /// A capybara.
        Capybara,
        /// A crocodile.
        Crocodile,
        /// A hippo.
        Hippo,
        /// A seal.
        Seal,
        /// A sea turtle.
        SeaTurtle,
        /// A dolphin.
        Dolphin,
        /// A manta ray.
        MantaRay,
    }
}

define_enum! {
    /// The rarity class of a species, in ascending order.
    Rarity {
        /// The lowest class.
        Common,
        /// The second class.
        Uncommon,
        /// The third class.
        Rare,
        /// The highest class.
        Legendary,
    }
}

define_enum! {
    /// The food of a species.
    Diet {
        /// Eats plants.
        Plants,
        /// Eats fruit.
        Fruit,
        /// Eats insects.
        Insects,
        /// Eats fish.
        Fish,
        /// Eats meat, and shares an enclosure only with its own species.
        Meat,
    }
}

define_enum! {
    /// The temperature range that a species is adapted to.
    Climate {
        /// Adapted to cold weather.
        Cold,
        /// Adapted to temperate weather.
        Temperate,
        /// Adapted to hot weather.
        Hot,
    }
}

define_enum! {
    /// An animal's coloring. A birth with any coat except `Plain` is a rare birth.
    Coat {
        /// The species' normal coloring.
        Plain,
        /// The rare golden coat.
        Golden,
        /// The rare snow coat.
        Snow,
        /// The rare midnight coat.
        Midnight,
    }
}

define_enum! {
    /// An animal's sex.
    Sex {
        /// A female.
        Female,
        /// A male.
        Male,
    }
}

define_enum! {
    /// A zoo statistic, in which XP and goals are measured.
    ///
    /// The variants before `Shops` are lifetime counters. The others are computed from the current state, and can
    /// decrease.
    Stat {
        /// Visitors admitted.
        Visitors,
        /// Visitors who left with a satisfaction of at least `mood.happy_from`.
        HappyVisitors,
        /// Sales in all shops.
        Sales,
        /// Sales in food shops.
        FoodSales,
        /// Sales in drink shops.
        DrinkSales,
        /// Sales in gift shops.
        GiftSales,
        /// Shop revenue, in coins.
        SalesCoins,
        /// Visitors whom a full or sold-out shop did not serve.
        TurnedAway,
        /// Stops by visitors to view an enclosure.
        Sightings,
        /// Animals born.
        Births,
        /// Animals born with a rare coat.
        RareBirths,
        /// Animals that died.
        Deaths,
        /// Animals released to the wild.
        Releases,
        /// Enclosure feedings.
        Feedings,
        /// Enclosure cleanings.
        Cleanings,
        /// Animals cured.
        Cures,
        /// Pieces of litter removed.
        LitterSwept,
        /// Promotions started.
        Promotions,
        /// Times that the player opened a shop's sheet.
        ShopsOpened,
        /// Transfers from the wallet to the zoo's funds.
        Investments,
        /// Completed research topics and program stages.
        Researched,
        /// Distinct pairs of species and coat ever kept.
        AlbumEntries,
        /// The number of shops.
        Shops,
        /// The highest shop level, or 0 with no shops.
        BestShopLevel,
        /// The number of enclosures.
        Enclosures,
        /// The number of animals.
        Animals,
        /// The number of distinct species kept.
        SpeciesKept,
        /// The number of employees.
        Staff,
        /// The number of fixtures.
        Fixtures,
        /// The number of owned plots.
        Plots,
        /// The zoo's rating, from 0 to 1000.
        Rating,
    }
}

define_enum! {
    /// The cause of a visitor's thought.
    ThoughtKind {
        /// The ticket cost less than the fair price.
        GoodValue,
        /// The ticket cost more than the fair price.
        TooExpensive,
        /// The weather lowered satisfaction.
        BadWeather,
        /// Viewed an animal.
        SawAnimal,
        /// Viewed their favorite species.
        SawFavourite,
        /// Viewed a young animal.
        SawBaby,
        /// Viewed an animal with a rare coat.
        SawRareCoat,
        /// Viewed an animal with poor welfare.
        SadAnimal,
        /// Heard a guide's talk.
        GoodTalk,
        /// Found nothing new to view.
        NothingNew,
        /// Passed scenery.
        Beautiful,
        /// Passed litter.
        Litter,
        /// Bought food.
        TastyFood,
        /// Bought a drink.
        Refreshed,
        /// Bought a gift.
        NiceSouvenir,
        /// Was not served by a full shop.
        ShopFull,
        /// Was not served by a shop with no stock.
        SoldOut,
        /// Has too few coins for a purchase.
        CannotAfford,
        /// `Need::Hunger` is unmet.
        Hungry,
        /// `Need::Thirst` is unmet.
        Thirsty,
        /// `Need::Souvenir` is unmet.
        WantsSouvenir,
        /// `Need::Toilet` is unmet.
        NeedsToilet,
        /// `Need::Rest` is unmet.
        Tired,
        /// Used the toilets.
        Relieved,
        /// Used a bench.
        Rested,
        /// Has no route to the gate.
        Lost,
    }
}

define_enum! {
    /// The slot in which a cosmetic is equipped. The avatar's layers come first, in drawing order.
    CosmeticSlot {
        /// The avatar's face.
        Face,
        /// The avatar's outfit.
        Outfit,
        /// The avatar's hair.
        Hair,
        /// The avatar's glasses.
        Glasses,
        /// The avatar's hat.
        Hat,
        /// The avatar's frame.
        Frame,
        /// The appearance of one shop.
        ShopSkin,
        /// The appearance of the whole zoo.
        Theme,
    }
}

define_enum! {
    /// A pass that grants the VIP benefits for the duration in `vip.pass_hours`.
    TemporaryPass {
        /// The one-day pass.
        Day,
        /// The one-week pass.
        Week,
    }
}

define_enum! {
    /// The kind of object that an error refers to.
    Thing {
        /// A shop.
        Shop,
        /// An enclosure.
        Enclosure,
        /// An animal.
        Animal,
        /// An employee.
        Staff,
        /// A visitor.
        Visitor,
        /// A research topic.
        Research,
        /// A goal.
        Goal,
        /// A profile.
        Profile,
        /// A cosmetic.
        Cosmetic,
        /// A tournament.
        Tournament,
        /// An entrant.
        Entrant,
        /// A command in a tournament turn.
        Move,
    }
}

define_enum! {
    /// A supported language.
    Language {
        /// Locale `en`.
        English,
        /// Locale `fr`.
        French,
    }
}

impl ShopKind {
    /// Returns the products that a shop of this kind sells.
    pub const fn products(self) -> &'static [Product] {
        match self {
            Self::Food => &[Product::Burger, Product::IceCream],
            Self::Drinks => &[Product::Water, Product::HotChocolate],
            Self::Gifts => &[Product::Plush, Product::Balloon, Product::Umbrella],
        }
    }

    /// Returns the need that a sale at a shop of this kind meets.
    pub const fn need(self) -> Need {
        match self {
            Self::Food => Need::Hunger,
            Self::Drinks => Need::Thirst,
            Self::Gifts => Need::Souvenir,
        }
    }
}

impl Need {
    /// Returns the kind of shop that meets this need, or `None` if a fixture meets it.
    pub fn shop_kind(self) -> Option<ShopKind> {
        ShopKind::ALL.iter().copied().find(|kind| kind.need() == self)
    }
}

impl Fixture {
    /// Returns the need that this fixture meets, if any.
    pub const fn need(self) -> Option<Need> {
        match self {
            Self::Toilet => Some(Need::Toilet),
            Self::Bench => Some(Need::Rest),
            _ => None,
        }
    }
}

impl CosmeticSlot {
    /// Returns whether this slot is a layer of the avatar.
    pub const fn is_avatar_part(self) -> bool {
        !matches!(self, Self::ShopSkin | Self::Theme)
    }

    /// Returns whether this slot must always have a cosmetic equipped.
    pub const fn is_essential(self) -> bool {
        matches!(self, Self::Face | Self::Outfit | Self::Hair)
    }
}
