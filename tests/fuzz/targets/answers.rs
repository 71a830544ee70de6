#![no_main]

carc_fuzz::target!(answers);
