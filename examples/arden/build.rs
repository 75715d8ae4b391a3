//! Rebuilds the program when a pack that is built into it is edited.

fn main() {
    for folder in ["pack", "draft"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
