#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| type_in_arcade_fuzz::targets::entry(bytes));
