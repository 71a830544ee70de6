//! The order of play: every moment of a turn and of final scoring, first to last.
//!
//! Read it beside WikiCarpedia's page Order of Play; the headings give that page's steps. To change when a rule
//! applies, move its line. A rule that a reading can move has a line for each place.
//!
//! Each moment belongs to one expansion, except `AT_ONCE`. Tasks at the same moment run in the order in which they were
//! scheduled, but in the slot `Now` the latest runs first.

use crate::game::{Moment, Slot};

/// Makes each name a constant of [`Moment`], whose rank is its position in the list.
macro_rules! order_of_play {
    ($($slot:ident { $($(#[$doc:meta])+ $name:ident,)+ })+) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Position { $($($name,)+)+ }

        impl Moment {
            $($($(#[$doc])+ pub const $name: Moment = Moment::new(Slot::$slot, Position::$name as u8);)+)+
        }
    };
}

order_of_play! {
    // At any point of a turn: what an action sets off comes before the turn goes on.
    Now {
        /// Hills & Sheep, under one reading of the Fortune Teller: a hill buries a tile before the spare tiles go back.
        BURY_BEFORE_SPARES,
        /// The Fortune Teller: the tiles that were not chosen go back into the bag.
        RETURN_SPARES,
        /// The Robber's Son, under one reading of COVID-19: he removes a follower before the tests.
        ROBBERS_SON_BEFORE_TESTS,
        /// The Gifts: the other tile of "Take 2" goes back into the bag.
        RETURN_GIFT_TILE,
        /// The Princess & the Dragon, under one reading of COVID-19: she removes a knight before the tests.
        PRINCESS_BEFORE_TESTS,
        /// Hills & Sheep: a tile is buried under the new hill.
        BURY,
        /// Any expansion: the direct result of an action, such as a roll of the die, a test or a robber's share.
        AT_ONCE,
        /// The Wheel of Fortune: on the plague sector each player takes a follower back, from the active player on.
        WHEEL_PLAGUE,
        /// COVID-19: a tunnel, a ferry or the Easter bunny spreads the infection.
        INFECTION_CARRIED,
        /// Hills & Sheep: a shepherd who has just been placed draws a token.
        FIRST_SHEEP,
        /// Russian Promos: Solovei's tree and the Vodyanoy's lake catch followers.
        TRAPS,
        /// Peasant Revolts: the player may protect the follower just placed.
        PROTECT_NEW_FOLLOWER,
        /// Easter: the bunny hops as far as the die says.
        BUNNY_HOPS,
        /// The Wheel of Fortune: the followers on the crowns of the pig's sector score.
        CROWNS,
        /// Peasant Revolts: the drawn tile starts a revolt.
        REVOLT,
    }

    // 1A. Beginning the turn.
    TurnStart {
        /// Halflings, before the first turn: the triangles are dealt.
        DEAL_HALFLINGS,
        /// German Castles, before the first turn: the castles are dealt.
        DEAL_GERMAN_CASTLES,
        /// Peasant Revolts, before the first turn: the surplus tiles are left out.
        LEAVE_OUT_REVOLTS,
        /// The Barber-Surgeons, before the first turn: the surplus bathhouses are left out.
        LEAVE_OUT_BATHHOUSES,
        /// The Plague: when no flea is in the supply and none is latent, the oldest outbreak is eradicated.
        ERADICATE,
        /// The Princess & the Dragon: the fairy gives 1 point.
        FAIRY_POINT,
    }

    // 1B and 1C. Getting a tile and placing it.
    Tile {
        /// A house rule: the gaps in the open row are filled.
        FILL_ROW,
        /// Bazaars: a player who has bought a tile takes it into their hand.
        TAKE_BOUGHT_TILE,
        /// The Gifts: the player may open a gift.
        OPEN_GIFT,
        /// Abbey & Mayor: the player may place the abbey instead of drawing.
        OFFER_ABBEY,
        /// Halflings: the player may place a triangle instead of drawing.
        OFFER_HALFLING,
        /// German Castles: the player may place a castle instead of drawing.
        OFFER_GERMAN_CASTLE,
        /// A house rule: the player may take a tile from the open row or their reserve instead of drawing.
        OFFER_OPEN_TILE,
        /// The base game: the player draws a tile and places it.
        PLAY_TILE,
    }

    // 1C and 2A. What the tile sets off before any figure is placed.
    TilePlaced {
        /// Traders & Builders, under one reading: the builder's second tile is drawn as soon as it is earned.
        DRAW_BUILDERS_TILE,
        /// The Robbers: players may put their robbers on the score track.
        PLACE_ROBBERS,
        /// The Wind Roses: a rose in its own quarter scores.
        WIND_ROSE,
        /// The 20th Anniversary: an arrow that points at an empty cell scores.
        ARROW_POINTS,
        /// COVID-19: an infected feature that the tile has enlarged infects another.
        INFECTION_SPREADS,
        /// The Gold Mines: the second ingot is placed.
        SECOND_INGOT,
        /// Mage & Witch: one of the two moves.
        MAGE_OR_WITCH,
        /// The Princess & the Dragon: the princess may remove a knight.
        PRINCESS,
        /// The Robber's Son: he may remove a follower from his road.
        ROBBERS_SON,
        /// The Fruit-Bearing Trees: the new tree gets its fruit.
        PLANT_TREE,
        /// The Gifts: a player who has extended another's road or city draws a gift.
        DRAW_GIFT,
        /// La Porxada: the player chooses between the swap and the bonus.
        LA_PORXADA,
        /// Ghosts: mist that is extended or ended brings a ghost.
        GHOST,
        /// The Barber-Surgeons: the player may buy followers back from bathhouses.
        BUY_BACK_BATHER,
    }

    // 2B-1. The figure action.
    Figure {
        /// The base game: the player may place a figure, or take an action that replaces it.
        FIGURE,
        /// The Festival, under one reading: the fairy may still move after a figure is taken back.
        FAIRY_AFTER_FESTIVAL,
        /// The Tower: the new floor may capture a follower.
        CAPTURE,
    }

    // 2B-2. The second figure.
    SecondFigure {
        /// The Phantom: the player may place the phantom.
        PHANTOM,
    }

    // 2C. What follows from the figures' moves.
    FiguresMoved {
        /// The 20th Anniversary: an arrow earns a second tile.
        ARROW_EARNS_TILE,
        /// The Fruit-Bearing Trees: a follower placed near a tree may harvest or sell.
        HARVEST_OR_SELL,
        /// The Ferries: the new ferry is placed, and then others may be moved.
        FERRIES,
        /// Hills & Sheep: a shepherd whose field was extended grows the flock or gathers it.
        TEND_FLOCK,
        /// Hills & Sheep: the flocks of closed fields are gathered.
        GATHER_CLOSED_FLOCKS,
        /// The Princess & the Dragon: the dragon moves.
        DRAGON,
        /// Castles: the holder of a small city may make it a castle.
        BUILD_CASTLES,
    }

    BeforeScoring {
        /// The base game: a pause, at which a scenario can check the board or play a free action.
        PAUSE_BEFORE_SCORING,
    }

    // 3. Scoring.
    Scoring {
        /// German Cathedrals: a cathedral whose roads are all completed is completed too.
        COMPLETE_CATHEDRALS,
        /// The Count: followers may move out of Carcassonne, the active player's last.
        LEAVE_CARCASSONNE,
        /// The Markets of Leipzig: the holders of a completed road may send a follower to a quarter.
        SEND_TO_LEIPZIG,
        /// Darmstadt: a completed church pays the majority around it.
        CHURCHES,
        /// The Watchtowers: a watchtower on a completed feature scores.
        WATCHTOWERS,
        /// The Tollkeepers: a completed road pays its tollhouses.
        TOLLS,
        /// The School: the teacher's holder may pick the feature to copy.
        PICK_LESSON,
        /// The base game: each completed feature is scored, with all of [`AfterFeature`], and its figures go home.
        FEATURES,
        /// COVID-19, under one reading: a completed feature is cured.
        CURE,
        /// Castles: a castle scores for a feature that was completed in its fief.
        CASTLES,
        /// The School: whoever completed a road to the school takes the teacher.
        TAKE_TEACHER,
        /// Abbey & Mayor: the farmers under a new barn score and go home.
        NEW_BARN,
        /// Abbey & Mayor: farmers who were joined to a barn's field score and go home.
        JOINED_FARMERS,
        /// The Gold Mines: the ingots on the scored features are shared out.
        SHARE_GOLD,
        /// The Barber-Surgeons: a follower who scored alone goes to a bathhouse.
        BATHE,
        /// Abbey & Mayor: wagons may move on, from the active player's on.
        WAGONS,
        /// Under the Big Top: the old circus scores, and the big top moves to the new one.
        CIRCUS,
        /// The Count: the way into Carcassonne opens if the tile has scored only for others.
        EARN_CARCASSONNE,
    }

    // 3C and 4A. After scoring.
    AfterScoring {
        /// The Princess & the Dragon, under one reading: the dragon moves after scoring.
        DRAGON_AFTER_SCORING,
        /// Easter: a nest that is surrounded gives its eggs.
        NESTS,
        /// The base game: a pause, at which a scenario can check the scores or play a free action.
        PAUSE_AFTER_SCORING,
        /// The Count: the player may put a follower into Carcassonne, and then move the Count.
        ENTER_CARCASSONNE,
        /// The Princess & the Dragon, as JCloisterZone plays that reading: the dragon moves after the Count.
        DRAGON_AFTER_COUNT,
        /// COVID-19: its tile is laid once the river is finished.
        COVID_TILE_AFTER_RIVER,
        /// The Catapult: a fair starts a round of throws.
        FAIR,
        /// Easter: each player rolls for the bunny.
        BUNNY,
        /// Crop Circles: each player adds a follower, or each removes one.
        CROP_CIRCLE,
        /// The Siege: a knight may escape from a besieged city.
        ESCAPE,
    }

    // 4B. The double turn.
    SecondHalf {
        /// The Plague, under some readings: the flea must be spread before the second half.
        FLEA_BEFORE_SECOND_HALF,
        /// Bazaars, under one reading: the auction and the bought tiles come before the second half.
        AUCTION_BEFORE_SECOND_HALF,
        /// The base game: the second half is played, from the slot `Tile` to the slot `AfterScoring`.
        SECOND_HALF,
    }

    // 4C. Ending the turn.
    TurnEnd {
        /// The Fortune Teller: tiles that were kept for a second half and not played go back into the bag.
        RETURN_LAST_SPARES,
        /// The Plague: the flea must be spread, if it has not been yet.
        FLEA,
        /// Bazaars: the auction is held.
        AUCTION,
        /// The base game, as a house rule: the player draws the tile for their next turn.
        DRAW_AHEAD,
    }

    // The end of the game.
    FinalScoring {
        /// The Robbers: a robber who is still on the score track scores.
        FINAL_ROBBERS,
        /// The Fruit-Bearing Trees: unsold fruit scores.
        FINAL_FRUIT,
        /// The Gifts: unopened gifts score.
        FINAL_GIFTS,
        /// Under the Big Top: the last circus scores.
        FINAL_CIRCUS,
        /// The Count: followers may move out of Carcassonne.
        FINAL_LEAVE_CARCASSONNE,
        /// The last circus, if it waits for those who leave Carcassonne.
        FINAL_LATE_CIRCUS,
        /// Abbey & Mayor, under one reading: farmers who came from Carcassonne to a barn's field score.
        FINAL_JOINED_FARMERS,
        /// The Tollkeepers: unfinished roads pay their tollhouses.
        FINAL_TOLLS,
        /// The base game: unfinished features score, and then the fields, each with all of [`AfterFeature`].
        FINAL_FEATURES,
        /// The School, under one reading: the teacher copies the best of those scores.
        FINAL_TEACHER,
        /// The Markets of Leipzig: the quarters pay their last bonuses.
        FINAL_LEIPZIG,
        /// Abbey & Mayor: the barns score.
        FINAL_BARNS,
        /// Traders & Builders: the majorities in goods score.
        FINAL_GOODS,
        /// King & Robber: the two titles score.
        FINAL_TITLES,
        /// Under the Big Top: the acrobats score.
        FINAL_ACROBATS,
        /// The Gold Mines: the ingots score.
        FINAL_GOLD,
        /// Russian Promos: followers in the Vodyanoy's lake cost points.
        FINAL_DROWNED,
        /// The Wheel of Fortune: the followers on the crowns score.
        FINAL_CROWNS,
        /// Easter: the eggs score.
        FINAL_EGGS,
        /// Ghosts: the ghosts that are left cost points.
        FINAL_GHOSTS,
        /// House rules: each `when game ends` clause, in the order in which they are written.
        FINAL_HOUSE_RULES,
    }
}

/// 3B. What follows one feature's own points, first to last, while its figures still stand on it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum AfterFeature {
    /// The Princess & the Dragon: the fairy gives 3 points to the follower beside her.
    FairyBonus,
    /// Abbey & Mayor: a wagon earns its move, which it makes at [`Moment::WAGONS`].
    Wagon,
    /// The Cult: the loser of a challenge goes home.
    Challenge,
    /// Under the Big Top: the ringmaster scores his bonus.
    Ringmaster,
    /// The Gold Mines: the majority claims the ingots, which it takes at [`Moment::SHARE_GOLD`].
    ClaimGold,
    /// The School: the teacher copies the feature's points.
    Teacher,
    /// The Markets of Leipzig: a quarter pays its bonus.
    LeipzigBonus,
    /// Ghosts: a completed cemetery gives its holder a guard.
    Cemetery,
    /// The Barber-Surgeons: a follower who is alone is due at a bathhouse, where he goes at [`Moment::BATHE`].
    LoneFollower,
    /// House rules: each `when ... completed` clause, in the order in which they are written.
    HouseRules,
}

impl Moment {
    /// When the round of scoring closes to which points given at this moment belong. The Messages count these rounds.
    ///
    /// Each slot is a round, except that the three slots of step 2B and 2C are one.
    pub fn round_end(self) -> Moment {
        if self.is_in(Slot::Figure) || self.is_in(Slot::SecondFigure) {
            Moment::start_of(Slot::FiguresMoved).slot_end()
        } else {
            self.slot_end()
        }
    }
}
