//! Prints the program that a pack compiles to: `cargo run -p onplay --example program -- PACK [--plain]`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let pack =
        std::env::args().nth(1).ok_or("give a pack's path, and `--plain` for the plain mode")?;
    let loader = onplay::Loader::new().allow_missing_functions();
    let is_plain = std::env::args().any(|argument| argument == "--plain");
    let rules = if is_plain { loader.plain() } else { loader }.load(pack)?;
    print!("{}", rules.engine().printer());
    Ok(())
}
