#![no_main]

carc_fuzz::target!(app);
