//! Clones a game that is ten decisions old, or its state, so many times, for callgrind to count.

use std::hint::black_box;

use onplay::lab::Bot;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [what, example, id, count] = &args[..] else {
        return Err("usage: clones game|state EXAMPLE MATCH COUNT".into());
    };
    let rules = onplay_benches::example(example);
    let (mut game, mut bot) = (rules.start(&rules.setup(id)?, 1)?, Bot::new(&rules, "random", 1)?);
    for _ in 0..10 {
        game.answer(bot.choose(&game)?)?;
    }
    let copies = 0..count.parse::<u32>()?;
    if what == "state" {
        copies.for_each(|_| drop(black_box(black_box(game.engine()).clone())));
    } else {
        copies.for_each(|_| drop(black_box(black_box(&game).clone())));
    }
    Ok(())
}
