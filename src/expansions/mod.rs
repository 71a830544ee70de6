//! One module for each expansion, the base game among them, assembled into one rule set.

pub mod abbey_and_mayor;
pub mod abbot;
pub mod anniversary;
pub mod barber_surgeons;
pub mod base;
pub mod big_top;
pub mod bridges_castles_and_bazaars;
pub mod castle_lords;
pub mod catapult;
pub mod common_marks;
pub mod count_king_and_robber;
pub mod covid;
pub mod crop_circles;
pub mod darmstadt;
pub mod easter;
pub mod extra_tiles;
pub mod ferries;
pub mod festival;
pub mod flier;
pub mod fortune_teller;
pub mod fruit_trees;
pub mod german_castles;
pub mod german_cathedrals;
pub mod ghosts;
pub mod gifts;
pub mod gold_mines;
pub mod halflings;
pub mod hills_and_sheep;
pub mod house_rules;
pub mod inns_and_cathedrals;
pub mod la_porxada;
pub mod labyrinth;
pub mod leipzig;
pub mod little_buildings;
pub mod mage_and_witch;
pub mod messages;
pub mod monasteries;
pub mod peasant_revolts;
pub mod phantom;
pub mod plague;
pub mod princess_and_dragon;
pub mod river;
pub mod robbers;
pub mod robbers_son;
pub mod russian_promos;
pub mod school;
pub mod siege;
pub mod tollkeepers;
pub mod tower;
pub mod traders_and_builders;
pub mod tunnel;
pub mod watchtowers;
pub mod wells;
pub mod wheel_of_fortune;
pub mod wind_roses;

use crate::rules::{Contents, Expansion, Uses};

// An expansion that keeps state names its field of `Rules` after `as`.
register! { $
    house_rules::HouseRules as house_rules,
    base::Base as base,
    plague::Plague as plague,
    covid::Covid as covid,
    festival::Festival,
    fortune_teller::FortuneTeller as fortune_teller,
    messages::Messages as messages,
    abbot::Abbot,
    phantom::Phantom,
    inns_and_cathedrals::InnsAndCathedrals,
    traders_and_builders::TradersAndBuilders as traders_and_builders,
    river::River as river,
    princess_and_dragon::PrincessAndDragon as princess_and_dragon,
    tower::Tower as tower,
    abbey_and_mayor::AbbeyAndMayor as abbey_and_mayor,
    bridges_castles_and_bazaars::BridgesCastlesAndBazaars as bridges_castles_and_bazaars,
    hills_and_sheep::HillsAndSheep as hills_and_sheep,
    count_king_and_robber::CountKingAndRobber as count_king_and_robber,
    catapult::Catapult as catapult,
    big_top::BigTop as big_top,
    flier::Flier as flier,
    crop_circles::CropCircles,
    wind_roses::WindRoses,
    siege::Siege,
    monasteries::Monasteries,
    darmstadt::Darmstadt,
    watchtowers::Watchtowers,
    tunnel::Tunnel as tunnel,
    ferries::Ferries as ferries,
    russian_promos::RussianPromos,
    labyrinth::Labyrinth,
    gold_mines::GoldMines as gold_mines,
    mage_and_witch::MageAndWitch,
    little_buildings::LittleBuildings as little_buildings,
    extra_tiles::ExtraTiles,
    wheel_of_fortune::WheelOfFortune,
    school::School as school,
    leipzig::Leipzig as leipzig,
    halflings::Halflings as halflings,
    german_castles::GermanCastles as german_castles,
    german_cathedrals::GermanCathedrals,
    ghosts::Ghosts as ghosts,
    robbers::Robbers as robbers,
    fruit_trees::FruitTrees as fruit_trees,
    tollkeepers::Tollkeepers as tollkeepers,
    peasant_revolts::PeasantRevolts as peasant_revolts,
    barber_surgeons::BarberSurgeons,
    gifts::Gifts as gifts,
    easter::Easter as easter,
    anniversary::Anniversary,
    la_porxada::LaPorxada as la_porxada,
    castle_lords::CastleLords,
    robbers_son::RobbersSon,
    wells::Wells,
}
