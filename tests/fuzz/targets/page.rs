#![no_main]

carc_fuzz::target!(page);
