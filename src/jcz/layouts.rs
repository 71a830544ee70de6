//! The tiles that a save can have in a form that none of our printed tiles has. The layouts are the two programs' own.

/// FanCloisterZone's Under the Big Top in the look of the first edition.
pub const BIG_TOP_SET: &str = "under-the-big-top-c1";

pub const BIG_TOP: [(&str, &str); 20] = [
    ("ubtc1/cfcf.top", "CFCF+split+field:E/NS+field:W/NS+circus"),
    ("ubtc1/cfff.top", "CFFF+circus"),
    ("ubtc1/cffr.top.1", "CFFR+circus"),
    ("ubtc1/cffr.top.2", "CFFR+circus"),
    ("ubtc1/cfrf.top", "CFRF+circus"),
    ("ubtc1/crfc.top", "CRFC+split+field:ENE/N+field:ESE.S/W+circus"),
    ("ubtc1/crfr.top", "CRFR+junction+field:ENE/N+field:ESE.S.WSW+field:WNW/N+circus"),
    ("ubtc1/crrc.top", "CRRC+junction+field:ENE/N+field:ESE.SSE+field:SSW/N+circus"),
    ("ubtc1/ffff.g.ac", "FFFF+acrobats+garden"),
    ("ubtc1/ffrf.ac", "FFRF+acrobats"),
    ("ubtc1/ffrf.top", "FFRF+circus"),
    ("ubtc1/ffrr.acw", "FFRR+junction+acrobats+well:S"),
    ("ubtc1/ffrr.ac.1", "FFRR+junction+acrobats"),
    ("ubtc1/ffrr.ac.2", "FFRR+junction+acrobats"),
    ("ubtc1/frfr.top", "FRFR+junction+circus"),
    ("ubtc1/frrf.ac", "FRRF+junction+acrobats"),
    ("ubtc1/frrf.g.top", "FRRF+junction+circus+garden"),
    ("ubtc1/frrr.top", "FRRR+circus"),
    ("ubtc1/rfrf.ac.1", "RFRF+junction+acrobats"),
    ("ubtc1/rfrf.ac.2", "RFRF+junction+acrobats"),
];

/// Without challenges, a shrine is a cloister.
pub const PLAIN_SHRINES: [(&str, &str); 6] = [
    ("CU/S", "FFFF+cloister"),
    ("CU/SC", "CFFF+cloister"),
    ("CU/SR", "FFRF+cloister"),
    ("CU/SCFR", "CFRF+cloister"),
    ("CU/SRFR", "RFRF+cloister"),
    ("CU/SRCR", "CRFR+cloister"),
];
