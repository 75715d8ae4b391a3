//! The packs are built into the program, so an edit to them must rebuild it.

fn main() {
    println!("cargo::rerun-if-changed=pack");
    println!("cargo::rerun-if-changed=hard");
}
