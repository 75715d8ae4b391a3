use std::io::Write;
use std::process::{Command, Stdio};

#[test]
fn the_host_plays_to_the_end_past_bad_answers() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_skirmish"));
    let mut host = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let answers = format!("wolf\n99\n{}", "0\n".repeat(500));
    host.stdin.take().unwrap().write_all(answers.as_bytes()).unwrap();
    let output = host.wait_with_output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success());
    assert!(text.contains("Type an option's number."), "{text}");
    assert!(text.lines().last().unwrap().starts_with("Winners: p"), "{text}");
}
