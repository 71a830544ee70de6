//! The tiles of Abbey & Mayor. Counts and layouts follow JCloisterZone's tile data.

use crate::rules::Printed;

/// Each player holds one, and none is in the bag. Its edges fit anything.
pub const ABBEY: Printed = Printed::new("abbey", 0, "XXXX+cloister").of("abbey");

pub const TILES: &[Printed] = &[
    Printed::new("abbey-1", 1, "CCCC+pennant+pennant"),
    Printed::new("abbey-2", 1, "CCCC+city:NS+city:EW+field:inner/NE+field:inner/NE+pennant:N"),
    Printed::new("abbey-3", 1, "CCFC+city:N+city:EW+field:S/NE+field:inner/NE+no-castle:N+pennant:N"),
    Printed::new("abbey-4", 1, "CRRC+split+junction+field:ENE/N+field:ESE.SSE/NW+field:SSW/W"),
    Printed::new("abbey-5", 1, "RRRR+cloister"),
    Printed::new("abbey-6", 1, "CFFR+shed:S"),
    Printed::new("abbey-7", 1, "CRRF+field:ENE/N+field:ESE.SSE+field:SSW.W/N"),
    Printed::new("abbey-8", 1, "CFRR+field:E.SSE/N+field:SSW.WSW+field:WNW/N+highwaymen"),
    Printed::new("abbey-9", 1, "FFFC+field:N/W+field:E/W+field:S/W+no-castle+pennant"),
    Printed::new("abbey-10", 1, "FFRF").with_garden(),
    Printed::new("abbey-11", 1, "RRFR+road:NEW+well+farmhouse:S"),
    Printed::new("abbey-12", 1, "RCRC+road:NS+field:NNW/E+field:NNE/E+field:S/E+pennant"),
    ABBEY,
];
