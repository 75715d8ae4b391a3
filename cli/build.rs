//! The packs that `onplay new` starts from are built in, so an edit to one must rebuild the command.

fn main() {
    // A package has its own copy, by way of the link `gallery`. A clone on Windows may have no links.
    let is_packaged = std::path::Path::new("gallery").is_dir();
    let gallery = if is_packaged { "gallery" } else { "../examples/gallery" };
    println!("cargo::rustc-env=GALLERY={gallery}");
    println!("cargo::rerun-if-changed={gallery}");
    println!("cargo::rerun-if-changed=templates");
}
