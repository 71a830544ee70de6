#![no_main]

carc_fuzz::target!(jcz_engine);
