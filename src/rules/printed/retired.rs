//! Stand-ins that the printed tiles have replaced. They are in no box, but a tile's name is permanent.

use super::Printed;

const fn retired(name: &'static str, text: &'static str) -> Printed {
    Printed::new(name, 0, text).stand_in()
}

/// By the name of their expansion.
pub(super) static RETIRED: &[(&str, &[Printed])] = &[
    (
        "wheel-of-fortune",
        &[
            retired("wheel-1", "FFRR+wheel-1"),
            retired("wheel-2", "CFFC+wheel-1"),
            retired("wheel-3", "RFRF+wheel-2"),
            retired("wheel-4", "CFFF+wheel-2"),
            retired("wheel-5", "CRFR+wheel-3"),
            retired("wheel-6", "FRRR+wheel-3"),
        ],
    ),
    (
        "halflings",
        &[
            retired("halfling-1", "FF--/F"),
            retired("halfling-2", "CF--/F"),
            retired("halfling-3", "FC--/F"),
            retired("halfling-4", "CC--/C"),
            retired("halfling-5", "RR--/F"),
            retired("halfling-6", "RF--/R"),
            retired("halfling-7", "FR--/R"),
            retired("halfling-8", "CR--/R"),
            retired("halfling-9", "FF--/C"),
            retired("halfling-10", "CC--/F"),
            retired("halfling-11", "CF--/C"),
            retired("halfling-12", "FF--/F+cloister"),
        ],
    ),
    (
        "german-castles",
        &[
            retired("german-castle-1", "FFFR+german-castle:E"),
            retired("german-castle-2", "CFFF+german-castle:W"),
            retired("german-castle-3", "FRFR+german-castle:E"),
            retired("german-castle-4", "FFRR+german-castle:W"),
            retired("german-castle-5", "CFRF+german-castle:E"),
            retired("german-castle-6", "FCFF+german-castle:W"),
        ],
    ),
    (
        "robbers",
        &[
            retired("robbers-1", "RFRF+robbers"),
            retired("robbers-2", "FFRR+robbers"),
            retired("robbers-3", "CFFF+robbers"),
            retired("robbers-4", "CRFR+robbers"),
        ],
    ),
    (
        "fruit-trees",
        &[
            retired("fruit-1", "FFFF+fruit-tree"),
            retired("fruit-2", "RFRF+fruit-tree"),
            retired("fruit-3", "FFRR+fruit-tree"),
            retired("fruit-4", "CFFF+fruit-tree"),
            retired("fruit-5", "CFFC+fruit-tree"),
            retired("fruit-6", "CRFR+fruit-tree"),
        ],
    ),
    (
        "tollkeepers",
        &[
            retired("toll-1", "RFRF+travellers"),
            retired("toll-2", "FFRR+travellers"),
            retired("toll-3", "CRFR+travellers"),
            retired("toll-4", "FRRR+shed:N"),
            retired("toll-5", "RRRR+highwaymen:N"),
        ],
    ),
    (
        "peasant-revolts",
        &[
            retired("revolt-1", "RFRF+revolt-city"),
            retired("revolt-2", "FFRR+revolt-city"),
            retired("revolt-3", "CFFF+revolt-road"),
            retired("revolt-4", "CFFC+revolt-cloister"),
        ],
    ),
    (
        "barber-surgeons",
        &[
            retired("bathhouse-1", "CFFF+bathhouse-3:N"),
            retired("bathhouse-2", "CFFC+bathhouse-4:N"),
            retired("bathhouse-3", "CCFC+bathhouse-5:N"),
            retired("bathhouse-4", "RFRF+bathhouse-4:N"),
            retired("bathhouse-5", "FFRR+bathhouse-5:S"),
            retired("bathhouse-6", "CRFR+bathhouse-6:E"),
        ],
    ),
    (
        "anniversary",
        &[
            retired("anniversary-1", "RFRF+arrow-add:E"),
            retired("anniversary-2", "CFFF+arrow-add:S"),
            retired("anniversary-3", "FFRR+arrow-place:N"),
            retired("anniversary-4", "CFFC+arrow-place:E"),
            retired("anniversary-5", "CRFR+arrow-turn:S"),
            retired("anniversary-6", "FRRR+arrow-turn:N"),
        ],
    ),
    (
        "robbers-son",
        &[
            retired("robbers-son-1", "RFRF+robbers-son"),
            retired("robbers-son-2", "FFRR+robbers-son"),
            retired("robbers-son-3", "CRFR+robbers-son"),
            retired("robbers-son-4", "FRRR+robbers-son:S"),
            retired("robbers-son-5", "FRRR+road:ESW+robbers-son"),
            retired("robbers-son-6", "RRRR+road:NS+robbers-son:N"),
        ],
    ),
];
