//! Clones the state of a game that is ten decisions old so many times, for callgrind to count.

use std::hint::black_box;

use onplay::lab::Bot;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [example, id, count] = &args[..] else {
        return Err("usage: clones EXAMPLE MATCH COUNT".into());
    };
    let rules = onplay_benches::example(example);
    let (mut game, mut bot) = (rules.start(&rules.setup(id)?, 1)?, Bot::new(&rules, "random", 1)?);
    for _ in 0..10 {
        game.answer(bot.choose(&game)?)?;
    }
    let copies = 0..count.parse::<u32>()?;
    // glibc gives a new thread a heap of its own. In the one that loading has left, the count
    // changes by a tenth with the length of the pack's path.
    let copy_all = move || copies.for_each(|_| drop(black_box(black_box(game.engine()).clone())));
    std::thread::spawn(copy_all).join().map_err(|_| "the copying panicked")?;
    Ok(())
}
