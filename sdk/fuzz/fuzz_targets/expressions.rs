#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use onplay_fuzz::{expressions, mutate};

fuzz_target!(init: expressions::prepare(), |input: &[u8]| expressions::run(input));

fuzz_mutator!(|buffer: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate::apply(mutate::text, buffer, size, most, seed)
        .unwrap_or_else(|| fuzzer_mutate(buffer, size, most))
});
