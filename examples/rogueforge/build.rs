//! The YAML is built into the program, so an edit to it must rebuild that.

fn main() {
    println!("cargo::rerun-if-changed=pack");
    println!("cargo::rerun-if-changed=packs");
}
