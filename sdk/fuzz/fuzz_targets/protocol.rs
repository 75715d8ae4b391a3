#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use onplay_fuzz::{mutate, protocol};

fuzz_target!(init: protocol::prepare(), |input: &[u8]| protocol::run(input));

fuzz_mutator!(|buffer: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate::apply(mutate::json_lines, buffer, size, most, seed)
        .unwrap_or_else(|| fuzzer_mutate(buffer, size, most))
});
