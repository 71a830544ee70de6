#![no_main]

carc_fuzz::target!(known_failures);
