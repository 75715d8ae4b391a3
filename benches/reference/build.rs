//! The gallery's packs are built in, so an edit to one must rebuild the program.

fn main() {
    println!("cargo::rerun-if-changed=gallery");
}
