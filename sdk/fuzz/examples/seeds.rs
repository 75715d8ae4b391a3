//! Writes the inputs that the named targets start from, and a dictionary, into `corpus/`.

use std::fs;

use onplay_fuzz::repository::{self, VOCABULARY};
use onplay_fuzz::{expressions, loader, protocol, saves};

const MARKS: [&str; 16] = [
    "&a ",
    "*a",
    "<<: ",
    "!!",
    "|-",
    "---",
    "? ",
    "->",
    "//",
    "50%",
    "0x1F",
    "1e3",
    "null",
    "true",
    r"\xef\xbb\xbf",
    r"\x0d\x0a",
];

fn main() -> std::io::Result<()> {
    let corpus = repository::path("sdk/fuzz/corpus");
    for target in std::env::args().skip(1) {
        let seeds = match target.as_str() {
            "loader" => loader::seeds(),
            "expressions" => expressions::seeds(),
            "saves" => saves::seeds(),
            "protocol" => protocol::seeds(),
            _ => return Err(std::io::Error::other(format!("there is no target `{target}`"))),
        };
        let folder = corpus.join(target);
        fs::create_dir_all(&folder)?;
        for (index, seed) in seeds.iter().enumerate() {
            fs::write(folder.join(format!("seed-{index}")), seed)?;
        }
    }
    let words = VOCABULARY.iter().map(String::as_str).chain(MARKS);
    fs::write(
        corpus.join("words.dict"),
        words.map(|word| format!("\"{word}\"\n")).collect::<String>(),
    )
}
